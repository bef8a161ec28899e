-- Each gold substitute's share of its item's weight. One row per item and spelling.
select
    target,
    pos,
    id,
    scored_spelling(substitute) as spelling,
    coalesce(sum(weight) / nullif(sum(sum(weight)) over (partition by target, pos, id), 0), 0) as share
from gold
group by target, pos, id, spelling
