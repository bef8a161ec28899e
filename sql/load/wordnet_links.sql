-- The relations in a wordnet's files, while they are loaded.
-- `may_leave` says that the file need not define `related`: it is an excerpt, or one file of four.
-- @input
select
    null::integer as file,
    null::bigint as line,
    null::varchar as synset,
    null::varchar as relation,
    null::varchar as related,
    null::boolean as may_leave
where false
