-- The synonym graph, from all lexicons. One row per ordered pair of entries that some lexicon ties.
-- A tie counts for less when its words have many others in that lexicon. `origin` gave the most.
-- `own_list` is what a plain list of pairs gave.
-- @stored
with ties as materialized (
    select * from lexicon_ties
),

degrees as (
    select origin, entry, sum(tie) as degree from ties
    group by all
),

scaled as (
    select ties.entry, ties.other, ties.origin, trust * tie / sqrt(own.degree * other.degree) as part
    from ties
    inner join degrees as own on ties.origin = own.origin and ties.entry = own.entry
    inner join degrees as other on ties.origin = other.origin and ties.other = other.entry
)

select
    entry,
    other,
    round(sum(part), 7) as strength,
    max(if(origin in (select source from plain_lists), part, 0)) as own_list,
    arg_max(origin, (round(part, 7), origin)) as origin
from scaled
group by all
order by entry, other
