-- Each candidate's counts over its target's space of n contexts, with their sum and their sum of squares.
-- One row per target, candidate and context, zeros included. A sentence binds this to `sentence_cells`.
-- Unions stand in for joins: any filter on `target` reaches both sides of a union, in any DuckDB client.
with sides as (
    select target, pos, list(context) as space from dimensions
    group by all
    union all by name
    select target, pos, list(struct_pack(candidate, freq)) as offered from candidate_words
    group by all
),

offers as (
    select target, pos, any_value(space) as space, unnest(any_value(offered), recursive := true)
    from sides
    group by target, pos
),

layers as (
    select target, pos, candidate, freq, unnest(space) as context, 0 as links from offers
    union all
    select target, pos, candidate, null, context, links from candidate_counts
),

cells as (
    select target, pos, candidate, context, max(freq) as freq, max(links) as count
    from layers
    group by all
    having count(layers.freq) > 0
)

select
    *,
    count(*) over own as n,
    sum(count) over own as total,
    sum(count * count) over own as squares
from cells
window own as (partition by target, pos, candidate)
