-- The multiword entries of one shard, such as `pomme de terre`. One row per token that an entry covers.
-- `entry` stands in for a position: it is minus that of the entry's first token.
-- @cte materialized
with runs as (
    select
        *,
        position - row_number() over (partition by id, sentence, expression order by position) as run
    from tokens
    where expression is not null
)

select
    id,
    sentence,
    position,
    expression,
    expression_pos,
    -min(position) over whole_entry as entry,
    min(start) over whole_entry as start,
    max(stop) over whole_entry as stop
from runs
window whole_entry as (partition by id, sentence, expression, run)
