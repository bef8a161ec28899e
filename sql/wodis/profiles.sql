-- All that ranking needs to know of a target: its space of n contexts, and for each candidate the sum and
-- the sum of squares of its counts over that space (null where all are 0). One row per target.
with counts as (
    select target, pos, word, context, word_pairs.freq
    from candidate_words
    inner join word_pairs using (word)
),

-- The filters keep DuckDB from summing the whole of `word_pairs` ahead of the joins.
moments as (
    select
        target,
        pos,
        word,
        sum(freq) filter (target is not null) as total,
        sum(freq * freq) filter (target is not null) as squares
    from counts
    inner join dimensions using (target, pos, context)
    group by all
),

offers as (
    select target, pos, list(struct_pack(candidate, origin, freq, word, total, squares)) as offered
    from candidate_words
    left join moments using (target, pos, word)
    group by all
),

spaces as (
    select target, pos, list(context) as space
    from dimensions
    group by all
)

select target, pos, space, offered
from offers
left join spaces using (target, pos)
