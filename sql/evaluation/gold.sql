-- A gold standard. One row per item and substitute. An item is named by its target, pos and id.
-- @input
select
    null::varchar as target,
    null::varchar as pos,
    null::varchar as id,
    null::varchar as substitute,
    null::double as weight
where false
