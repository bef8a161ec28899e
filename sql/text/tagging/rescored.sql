-- Packed readings (see `spelling_entries`), each with the byte that `class_weights` holds for its class
-- added to its score.
-- @function (packed_readings, class_weights)
select
    list_transform(
        packed_readings,
        lambda packed: packed + (((class_weights >> (packed & 120)::uhugeint) & 255::uhugeint)::bigint << 50)
    )
