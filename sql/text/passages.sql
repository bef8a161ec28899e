-- Text to analyse. One row per paragraph, line or sentence; no sentence runs over two rows.
-- @input
select
    null::bigint as id,
    null::varchar as text
where false
