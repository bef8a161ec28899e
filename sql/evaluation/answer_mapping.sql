-- Rewrites of answers to the gold's spelling (`se raser` to `raser`). One row per target and answer.
-- @input
select
    null::varchar as target,
    null::varchar as pos,
    null::varchar as proposed,
    null::varchar as canonical
where false
