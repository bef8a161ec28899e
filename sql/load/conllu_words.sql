-- Dependency trees, with Universal Dependencies' labels or the French Treebank's. One row per word.
-- `head` is the `position` of its governor in the same passage (`id`) and sentence, or 0.
-- The word is text[start:stop] of its passage. `lemma` may be `_`.
-- @input
select
    null::bigint as id,
    null::integer as sentence,
    null::integer as position,
    null::integer as start,
    null::integer as stop,
    null::varchar as form,
    null::varchar as lemma,
    null::varchar as tag,
    null::varchar as features,
    null::integer as head,
    null::varchar as label
where false
