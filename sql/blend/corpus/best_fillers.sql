-- Each word as a vector of length 1 over the places that it fills best: a place with five fillers or more
-- counts for its 20 strongest. One row per place and head.
-- @stored
with crowded as (
    select place from slot_fillers
    group by place
    having count(*) > 4
),

best as (
    select place, head, strength
    from slot_fillers
    semi join crowded using (place)
    qualify row_number() over (partition by place order by strength desc, head desc) <= 20
)

select place, head, strength / sqrt(sum(strength * strength) over (partition by head)) as weight
from best
