-- The shards' counts, added up. One row per triple.
select bucket, head, head_pos, relation, dependent, dependent_pos, sum(freq)::bigint as freq
from partial_counts
group by all
