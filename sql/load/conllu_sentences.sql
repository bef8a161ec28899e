-- The sentences of `conllu_words`, where they come from a file. One row per sentence.
-- @input
select
    null::bigint as id,
    null::varchar as file,
    null::bigint as line,
    null::varchar as text
where false
