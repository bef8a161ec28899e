-- The words of a wordnet's synsets, cleaned. One row per source, synset and lemma.
-- @table
select
    null::varchar as synset,
    null::varchar as lemma,
    null::varchar as pos
where false
