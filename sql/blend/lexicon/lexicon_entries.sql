-- The words that the default method may offer. One row per lemma and part of speech, numbered in that order.
-- @stored
with offered as (
    select lemma, pos from vouched_words
    union
    select unnest([lemma, related]), pos from thesaurus_pairs
)

select (row_number() over (order by lemma, pos))::integer as entry, lemma, pos
from offered
order by entry
