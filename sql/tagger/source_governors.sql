-- The prepositions that each lemma takes (see `taste_for`). One row per lemma and part of speech.
-- @table
select
    null::varchar as lemma,
    null::varchar as pos,
    null::integer as governs
where false
