-- best and oot of SemDis 2014, and the facts of the error analysis (Gábor 2014, 5). One row per gold item.
-- Answers are mapped first, then repeats are dropped. An item with no answer scores 0.
with rewrites as (
    select target, pos, scored_spelling(proposed) as proposal, min(scored_spelling(canonical)) as canonical
    from answer_mapping
    group by all
),

mapped as (
    select
        submitted.target,
        submitted.pos,
        id,
        coalesce(canonical, scored_spelling(substitute)) as spelling,
        min(rank) as first_rank,
        arg_min(origin, rank) as origin,
        bool_or(informed) as informed
    from submitted
    left join rewrites
        on
            submitted.target = rewrites.target
            and submitted.pos = rewrites.pos
            and scored_spelling(substitute) = rewrites.proposal
    group by all
),

placed as (
    select *, row_number() over (partition by target, pos, id order by first_rank, spelling) as place
    from mapped
)

select
    target,
    pos,
    id,
    coalesce(sum(share) filter (where place = 1), 0) as best,
    coalesce(sum(share) filter (where place <= 10), 0) as oot,
    coalesce(sum(share) filter (where place is not null), 0) as reach,
    count(place) as candidate_count,
    any_value(origin) filter (where place = 1) as origin,
    coalesce(bool_or(informed), false) as informed
from gold_shares
full join placed using (target, pos, id, spelling)
group by target, pos, id
having count(share) > 0
