-- All that ranking needs to know of a target: its space of n contexts, and for each candidate the sum and
-- the sum of squares of its counts over that space (null where all are 0). One row per target.
with spaces as (
    select target, pos, list(context) as space
    from dimensions
    group by all
    -- Always true: it tells DuckDB that this is the smaller side of its join with the counts.
    having count(*) > 0
),

axes as (
    select target, pos, unnest(space) as context from spaces
),

-- The filters keep DuckDB from summing the whole of `word_pairs` ahead of the joins.
moments as (
    select
        target,
        pos,
        word,
        sum(links) filter (target is not null) as total,
        sum(links * links) filter (target is not null) as squares
    from candidate_counts
    inner join axes using (target, pos, context)
    group by all
),

offers as (
    select target, pos, list(struct_pack(candidate, origin, freq, word, total, squares)) as offered
    from candidate_words
    left join moments using (target, pos, word)
    group by all
)

select target, pos, space, offered
from offers
left join spaces using (target, pos)
