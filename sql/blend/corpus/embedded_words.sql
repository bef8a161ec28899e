-- The words that get a vector: the commonest, of those seen often enough. One row per word.
-- `salience` is how much the word says about a sentence: most for a rare noun.
select
    word,
    lemma,
    pos,
    case pos when 'n' then 1 when 'r' then 0.25 else 0.6 end * sqrt(greatest(idf - 3, 1)) as salience
from words
where is_context and freq >= 10
order by freq desc, word asc
limit setting('embedded_words')::integer
