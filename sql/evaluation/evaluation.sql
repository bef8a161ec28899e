-- What `evaluate` returns. One row per group of gold items.
-- `reach` is the share of the gold weight among the candidates, the ceiling of oot. `uninformed`,
-- `no_candidate` and `misranked` count items: the last two split those whose first answer is wrong.
with means as (
    select
        section,
        name,
        count(*) as items,
        avg(best) as best,
        avg(oot) as oot,
        avg(reach) as reach,
        count(*) filter (where not informed and candidate_count > 0) as uninformed,
        count(*) filter (where reach = 0) as no_candidate,
        count(*) filter (where reach > 0 and best = 0) as misranked
    from item_groups
    group by all
)

select
    section,
    name as "group",
    items,
    round(best, 9) as best,
    round(oot, 9) as oot,
    round(best_low, 9) as best_low,
    round(best_high, 9) as best_high,
    round(oot_low, 9) as oot_low,
    round(oot_high, 9) as oot_high,
    round(reach, 9) as reach,
    uninformed,
    no_candidate,
    misranked
from means
inner join group_intervals using (section, name)
