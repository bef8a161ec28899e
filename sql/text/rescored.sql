-- A packed reading, with the byte that `class_weights` holds for its class added to its score.
-- @function (packed, class_weights)
select packed + (((class_weights >> ((packed & 15) * 8)::uhugeint) & 255::uhugeint)::bigint << 48)
