-- The answers to score. One row per item and answer. `origin` and `informed` are null in an answer file.
-- @input
select
    null::varchar as target,
    null::varchar as pos,
    null::varchar as id,
    null::integer as rank,
    null::varchar as substitute,
    null::varchar as origin,
    null::boolean as informed
where false
