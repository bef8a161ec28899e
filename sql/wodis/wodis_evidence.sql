-- Which word of each sentence of `queries` gave which part of each compatibility score.
-- One row per sentence, substitute and context.
-- @view
-- @column substitute: A lemma that could replace the target.
-- @column feature: The vector representation.
-- @column value: How often the substitute and the context are linked in the corpus.
-- @column share: What the context adds to the score. A substitute's shares sum to its score.
select
    id,
    candidate as substitute,
    representation_name as feature,
    words.lemma as context,
    count::double as value,
    round(term, 9) + 0 as share
from products
inner join words on products.context = words.word
