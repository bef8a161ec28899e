-- Profiles that need no working out: none, unless bound to `asked_profiles`.
select
    null::varchar as target,
    null::varchar as pos,
    null::integer[] as space,
    null::struct(
        candidate varchar, origin varchar, freq bigint, word integer, total hugeint, squares hugeint
    )[] as offered
where false
