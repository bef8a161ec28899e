-- A wordnet's synsets as loaded, those with no French word included. One row per source and synset.
-- `english` holds the Princeton words, joined by commas, where the source gives them.
-- @table
select
    null::varchar as synset,
    null::varchar as pos,
    null::varchar as english,
    null::varchar as gloss
where false
