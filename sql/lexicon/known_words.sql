-- Every word of the corpus or of a wordnet. One row per lemma and part of speech.
-- `word` is its number in `words`, and is null outside the corpus.
-- @stored
with listed as (
    select distinct lemma, pos from source_synset_words
)

select lemma, pos, word, coalesce(freq, 0) as freq
from words
full join listed using (lemma, pos)
order by lemma, pos
