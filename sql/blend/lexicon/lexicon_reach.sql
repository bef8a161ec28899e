-- The entries within two steps of each other in the synonym graph. One row per pair, the lower entry first.
-- `one_step` is their own link's strength; `two_steps` sums the paths through a third word.
-- @stored
-- @parts 6
with first_steps as materialized (
    select entry, other, strength from lexicon_links
    where entry % 6 = getvariable('part')
),

paths as (
    select entry, other, strength as one_step, 0 as two_steps from first_steps
    where entry < other
    union all
    select first_steps.entry, second_steps.other, 0, first_steps.strength * second_steps.strength
    from first_steps
    inner join lexicon_links as second_steps on first_steps.other = second_steps.entry
    where first_steps.entry < second_steps.other
),

pairs as (
    select entry, other, max(one_step)::float as one_step, round(sum(two_steps), 9)::float as two_steps
    from paths
    group by all
)

select * from pairs
where one_step > 0 or two_steps > 0.0003
