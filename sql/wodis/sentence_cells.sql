-- `vector_cells` on just the dimensions that some sentence holds. One row per target, candidate and context.
with held as (
    select distinct target, pos, context from sentence_dimensions
),

offers as (
    select target, pos, len(space) as n, unnest(offered, recursive := true)
    from target_profiles
),

grid as (
    select *, pair_number(word, context) as pair
    from offers
    inner join held using (target, pos)
),

-- Unlike an outer join, an inner one skips most of `word_pairs`.
seen as (
    select target, pos, pair, word_pairs.freq as links
    from grid
    inner join word_pairs using (pair)
)

select target, pos, candidate, context, freq, coalesce(links, 0) as count, n, total, squares
from grid
left join seen using (target, pos, pair)
