-- One shard of a corpus. One row per stretch of a text file, or of a table's cell, up to 16,000 characters.
-- `line` is the line of the file on which it starts or, where `is_row`, the table's row.
-- @input
select
    null::integer as document,
    null::varchar as file,
    null::bigint as line,
    null::boolean as is_row,
    null::varchar as text
where false
