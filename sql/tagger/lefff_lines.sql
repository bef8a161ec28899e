-- The lines of a Lefff `.mlex` file, while it is loaded.
-- @input
select
    null::varchar as form,
    null::varchar as category,
    null::varchar as lemma,
    null::varchar as features
where false
