-- The parts of a method's scores. One row per sentence, substitute, feature and context word.
-- It is bound to `wodis_evidence` or `blend_evidence`.
-- @input
select
    null::bigint as id,
    null::varchar as substitute,
    null::varchar as feature,
    null::varchar as context,
    null::double as value,
    null::double as share
where false
