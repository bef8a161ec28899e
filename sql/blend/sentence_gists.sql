-- What each sentence asks of a substitute. One row per sentence with a target.
-- `gist` is the weighted mean of its words' `company` vectors.
with summed as (
    select
        id,
        sum(nearness)::float as total_nearness,
        list_reduce(
            list([number * nearness for number in company]),
            lambda total, term: list_transform(total, lambda number, axis: number + term[axis])
        )::float[128] as gist,
        first(vector) filter (where is_target) as target_vector
    from context_words
    group by id
),

frames as (
    select id, list(slot) as slots, bool_or(is_reflexive) as is_reflexive from target_slots
    group by id
)

select id, lemma as target, pos, total_nearness, gist, target_vector, slots, is_reflexive
from query_targets
left join summed using (id)
left join frames using (id)
where problem is null
