-- The words whose neighbours are sought: all of them, unless bound to a few. One row per word.
select lemma, pos, word
from words
