-- The cosine of each target and candidate over `best_fillers`, where it is above 0.
-- One row per unordered pair of heads.
-- @stored
-- @parts 4
with wanted as materialized (
    select distinct least(head, entry) as low, greatest(head, entry) as high
    from blend_pairs
    where abs(low) % 4 = getvariable('part')
),

cosines as (
    select own.head as low, other.head as high, round(sum(own.weight * other.weight), 6) as cosine
    from best_fillers as own
    inner join best_fillers as other on own.place = other.place and own.head < other.head
    where abs(own.head) % 4 = getvariable('part')
    group by all
)

select low, high, cosine
from cosines
inner join wanted using (low, high)
