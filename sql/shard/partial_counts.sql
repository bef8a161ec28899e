-- Counts of triples from several shards. One row per shard and triple.
-- @input
select
    null::smallint as bucket,
    null::varchar as head,
    null::varchar as head_pos,
    null::varchar as relation,
    null::varchar as dependent,
    null::varchar as dependent_pos,
    null::bigint as freq
where false
