-- The entries within two steps of each other in the synonym graph. One row per ordered pair.
-- `one_step` is their own link's strength; `two_steps` sums the paths through a third word.
with paths as (
    select entry, other, strength as one_step, 0 as two_steps from lexicon_links
    where entry < other
    union all
    select first_step.entry, second_step.other, 0, first_step.strength * second_step.strength
    from lexicon_links as first_step
    inner join lexicon_links as second_step on first_step.other = second_step.entry
    where first_step.entry < second_step.other
),

pairs as (
    select entry, other, max(one_step) as one_step, round(sum(two_steps), 9) as two_steps
    from paths
    group by all
)

select unnest([entry, other]) as entry, unnest([other, entry]) as other, one_step, two_steps
from pairs
where one_step > 0 or two_steps > 0.0003
