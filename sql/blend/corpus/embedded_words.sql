-- The words that get a vector: the commonest, of those seen often enough. One row per word.
select word, lemma, pos, freq
from words
where is_context and freq >= 10
order by freq desc, word asc
limit setting('embedded_words')::integer
