-- The candidates of each entry, before any sentence is seen: the most promising within two steps in the
-- synonym graph. One row per entry and candidate entry.
with promising as (
    select
        reach.entry,
        other,
        one_step,
        two_steps,
        0.5 * lexical_scale(one_step / 10) + lexical_scale(two_steps) + 0.45 * frequency as promise
    from lexicon_reach as reach
    inner join substitute_profiles as candidates on reach.other = candidates.entry
    where one_step > 0 or promise > 4
)

select entry, other, one_step, two_steps
from promising
qualify row_number() over (partition by entry order by promise desc, other asc)
    <= setting('shortlist')::integer
