-- All that ranking needs to know of a target: its space, and for each candidate the number, the sum and
-- the sum of squares of its counts over that space (null where all are 0). One row per target.
with spaces as not materialized (
    select target, pos, list(context) as space
    from dimensions
    group by all
),

cells as (
    select target, pos, word, len(space) as n, unnest(space) as context
    from candidate_words
    inner join spaces using (target, pos)
    where word is not null
),

moments as (
    select target, pos, word, n, sum(freq) as total, sum(freq * freq) as squares
    from cells
    inner join word_pairs using (word, context)
    group by all
),

offers as (
    select target, pos, list(struct_pack(candidate, origin, freq, word, n, total, squares)) as offered
    from candidate_words
    left join moments using (target, pos, word)
    group by all
)

select target, pos, space, offered
from offers
left join spaces using (target, pos)
