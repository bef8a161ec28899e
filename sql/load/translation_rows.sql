-- The entries of bilingual dictionaries, as written, while they are loaded.
-- @input
select
    null::integer as file,
    null::bigint as line,
    null::varchar as lemma,
    null::varchar as pos,
    null::varchar as language,
    null::varchar as translation
where false
