-- The words of each synset. One row per synset and lemma.
-- Wordnets named in the setting `supplementary_wordnets` are left out: only the blend method reads them.
-- @view
-- @stored
select distinct synset, lemma, pos
from source_synset_words
where not list_contains(string_split(setting('supplementary_wordnets'), ' '), lower(source))
order by synset, lemma, pos
