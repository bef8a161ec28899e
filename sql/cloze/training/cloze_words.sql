-- The words that get cloze vectors: the commonest of the corpus. One row per word.
select lemma, pos
from words
order by freq desc, word asc
limit 45000
