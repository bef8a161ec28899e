-- The terms of the cosine of two words over the places that they fill best: a place counts for its 20
-- strongest fillers. One row per place and pair of those heads, the lower first.
with best as (
    select place, unnest(max((strength, head), 20)) as filler
    from slot_fillers
    group by place
    having count(*) > 4
),

scaled as materialized (
    select
        place, filler[2] as head, filler[1] / sqrt(sum(filler[1] ^ 2) over (partition by filler[2])) as weight
    from best
)

select own.head, other.head as other, own.weight * other.weight as term
from scaled as own
inner join scaled as other on own.place = other.place and own.head < other.head
