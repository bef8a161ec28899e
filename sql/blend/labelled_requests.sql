-- The sentences that `fit` learns from, each with the id that it has in the gold. One row per sentence.
-- @input
select
    null::bigint as id,
    null::varchar as label,
    null::varchar as sentence,
    null::varchar as target,
    null::varchar as pos
where false
