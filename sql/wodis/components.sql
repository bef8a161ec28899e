-- Each candidate as a vector over the disambiguation space (Gábor 2014, Table 3), on context numbers.
-- One row per target, candidate and context, zeros included.
with counted as (
    select
        *,
        coalesce(count / nullif(freq, 0), 0) as relative,
        -- n² times the variance of the counts. In whole numbers it is exactly 0 when it should be.
        n * squares - total * total as spread
    from vector_cells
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
