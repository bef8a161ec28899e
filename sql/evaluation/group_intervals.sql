-- 95% bootstrap intervals of the mean best and oot, from 1,000 resamples of a group's items.
-- One row per group. The draws come from a hash, so the same answers always get the same interval.
with draws as (
    select section, name, resample, (hash(resample * size + number) % size::ubigint)::bigint as number
    from item_groups
    cross join range(1000) as resamples (resample)
),

means as (
    select section, name, resample, avg(best) as best, avg(oot) as oot
    from draws
    inner join item_groups using (section, name, number)
    group by all
)

select
    section,
    name,
    quantile_cont(best, 0.025) as best_low,
    quantile_cont(best, 0.975) as best_high,
    quantile_cont(oot, 0.025) as oot_low,
    quantile_cont(oot, 0.975) as oot_high
from means
group by all
