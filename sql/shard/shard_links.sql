-- The links of one shard, worked out once for its counts and its sentences. One row per occurrence.
-- @cte materialized
select id, sentence, head_position, relation, dependent_position, head, head_pos, dependent, dependent_pos
from links
