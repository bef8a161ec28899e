-- What each sentence asks of a substitute: `gist`, the weighted mean of its words' `company` vectors,
-- the slots to fill, and the words in them. One row per sentence that has either.
with summed as (
    select id, vector_sum(list([number * weight for number in company]))::float[128] as gist
    from context_words
    group by id
),

frames as (
    select id, list(slot) as slots, list(word) as linked, bool_or(is_reflexive) as is_reflexive
    from target_slots
    group by id
)

select id, gist, slots, linked, is_reflexive
from summed
full join frames using (id)
