-- The words of a wordnet's files, in their order, while they are loaded.
-- @input
select
    null::integer as file,
    null::bigint as line,
    null::bigint as position,
    null::varchar as synset,
    null::boolean as is_english,
    null::varchar as word
where false
