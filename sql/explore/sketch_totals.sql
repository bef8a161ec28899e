-- The totals that association scores divide by. One row per source, word, relation and direction.
-- The source '' stands for all sources together.
-- @stored
with by_source as (
    select source, word, relation, is_head, sum(freq) as freq
    from sketch_edges
    group by all
),

with_all as (
    select * from by_source
    union all
    select '', word, relation, is_head, sum(freq)
    from by_source
    group by all
)

select
    source,
    word,
    relation,
    is_head,
    freq::bigint as slot_freq,
    (sum(freq) over (partition by source, word))::bigint as word_freq,
    (sum(freq) over (partition by source, relation, is_head))::bigint as relation_freq
from with_all
order by source, word
