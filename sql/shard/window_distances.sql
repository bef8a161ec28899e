-- The distances, in tokens, at which two words count as a pair. One row per distance.
-- @input
select null::integer as distance
where false
