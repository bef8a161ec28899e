-- `wanted_profiles` for the sentences' own dimensions. One row per target that has any.
with held as (
    select target, pos, list(distinct context) as wanted
    from sentence_dimensions
    group by all
)

select target, pos, len(space) as n, offered, wanted
from target_profiles
inner join held using (target, pos)
