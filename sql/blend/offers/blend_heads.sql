-- The words that the default method can replace. One row per lemma and part of speech.
-- `head` is the word's entry or, for a corpus word that is no entry, minus its number.
select lemma as target, pos, entry as head, nearest, entry_vectors.vector
from lexicon_entries
left join word_embeddings using (lemma, pos)
left join entry_vectors using (entry)
union all
select lemma, pos, -word, nearest, vector
from word_embeddings
anti join lexicon_entries using (lemma, pos)
