-- The triples of one shard. One row per distinct triple.
-- `bucket`, from 0 to 4095, says which of the jobs that merge the shards takes the triple.
select
    (hash(head, dependent) % 4096)::smallint as bucket,
    head,
    head_pos,
    relation,
    dependent,
    dependent_pos,
    count(*) as freq
from shard_links
group by head, head_pos, relation, dependent, dependent_pos
