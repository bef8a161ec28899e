-- The pairs of a thesaurus, as written, while it is loaded. `tags` names the parts of speech, if any.
-- @input
select
    null::integer as file,
    null::bigint as line,
    null::varchar as lemma,
    null::varchar as tags,
    null::integer as meaning,
    null::integer as position,
    null::varchar as relation,
    null::varchar as related,
    null::double as weight
where false
