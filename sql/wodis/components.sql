-- Each candidate as a vector over the disambiguation space (Gábor 2014, Table 3), on context numbers.
-- One row per target, candidate and context, zeros included.
with offers as (
    select target, pos, len(space) as n, unnest(offered, recursive := true)
    from target_profiles
),

grid as (
    select *, pair_number(word, context) as pair
    from offers
    inner join wanted_dimensions using (target, pos)
),

-- Unlike an outer join, an inner one skips most of `word_pairs`.
seen as (
    select target, pos, pair, word_pairs.freq as links
    from grid
    inner join word_pairs using (pair)
),

counted as (
    select
        grid.*,
        coalesce(links, 0) as count,
        coalesce(links / freq, 0) as relative,
        -- n² times the variance of the counts. In whole numbers it is exactly 0 when it should be.
        n * squares - total * total as spread
    from grid
    left join seen using (target, pos, pair)
)

select
    target,
    pos,
    candidate,
    context,
    count,
    relative,
    -- (relative - μ) / sqrt(σ² / n), in which the candidate's frequency cancels out.
    if(spread > 0, (n * count - total::double) * sqrt(n / spread::double), 0) as normalized,
    coalesce(
        (relative - avg(relative) over rivals)
        / nullif(sqrt(var_pop(relative) over rivals / count(*) over rivals), 0),
        0
    ) as contrastive
from counted
window rivals as (partition by target, pos, context)
