-- The places in the candidates' vectors. One row per target, candidate and wanted context.
with offers as (
    select target, pos, n, wanted, unnest(offered, recursive := true)
    from wanted_profiles
)

select * exclude (wanted), unnest(wanted) as context
from offers
