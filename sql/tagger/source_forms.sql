-- The Lefff's inflected forms. One row per form, lemma and Lefff tag, such as `PS13s` or `Kfp`.
-- A form is its lemma less `dropped` last letters, plus `ending`, which takes a fraction of the room.
-- @table
select
    null::varchar as lemma,
    null::varchar as pos,
    null::varchar as category,
    null::varchar as features,
    null::tinyint as dropped,
    null::varchar as ending
where false
