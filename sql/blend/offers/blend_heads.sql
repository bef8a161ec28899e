-- The words that the default method can replace. One row per lemma and part of speech.
-- `head` is the word's entry or, for a corpus word that is no entry, minus its number.
select lemma as target, pos, coalesce(entry, -word) as head, nearest
from lexicon_entries
full join word_embeddings using (lemma, pos)
where pos != 'np'
