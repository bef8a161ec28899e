-- The most promising entries within two steps of each entry in the synonym graph.
-- One row per entry and candidate entry.
with reach as (
    select unnest([entry, other]) as entry, unnest([other, entry]) as other, one_step, two_steps
    from lexicon_reach
),

promising as (
    select
        reach.*,
        0.5 * lexical_scale(one_step / 10) + lexical_scale(two_steps) + 0.45 * frequency as promise
    from reach
    inner join substitute_profiles as candidates on reach.other = candidates.entry
    where one_step > 0 or promise > 4
)

select entry, other, one_step, two_steps
from promising
qualify
    row_number() over (partition by entry order by promise desc, other asc) <= setting('shortlist')::integer
