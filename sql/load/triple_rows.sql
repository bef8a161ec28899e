-- The rows of files of triples, as written, while they are loaded. A missing cell is empty.
-- @input
select
    null::integer as file,
    null::bigint as line,
    null::varchar as head,
    null::varchar as relation,
    null::varchar as dependent,
    null::varchar as freq,
    null::varchar as head_pos,
    null::varchar as dependent_pos
where false
