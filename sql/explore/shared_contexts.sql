-- Why two words are neighbours: the contexts that both have. One row per word, neighbour and context.
-- @view
-- @column neighbour: A lemma that occurs in the same contexts.
-- @column similarity: The cosine of the two words.
-- @column rank: The neighbour's place, from 1.
-- @column share: What the context adds to the cosine. A neighbour's shares sum to its similarity.
with pairs as (
    select neighbours.*, own.word, others.word as other
    from neighbours
    inner join words as own using (lemma, pos)
    inner join words as others on neighbours.neighbour = others.lemma and neighbours.pos = others.pos
),

terms as (
    select pairs.*, theirs.context, theirs.tfidf * ours.tfidf as product
    from pairs
    inner join word_vectors as theirs on pairs.other = theirs.word
    inner join word_vectors as ours on pairs.word = ours.word and theirs.context = ours.context
)

select
    terms.lemma,
    terms.pos,
    neighbour,
    similarity,
    rank,
    words.lemma as context,
    words.pos as context_pos,
    round(
        similarity * product / sum(product) over (partition by terms.lemma, terms.pos, neighbour), 9
    ) as share
from terms
inner join words on terms.context = words.word
