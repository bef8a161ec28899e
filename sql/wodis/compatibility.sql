-- How well each candidate fits each sentence of `queries`: the dot product of its vector with the
-- sentence's (Gábor 2014, eq. 6). One row per sentence and candidate.
-- @view
-- @column score: The dot product, with normalized vectors.
-- @column origin: synonym, hypernym or neighbour.
-- @column informed: False when no word of the sentence is in the disambiguation space.
-- @column freq: The candidate's frequency in the corpus, which breaks ties.
with offers as (
    select id, unnest(offered, recursive := true)
    from query_targets
    inner join target_profiles
        on query_targets.lemma = target_profiles.target and query_targets.pos = target_profiles.pos
    where problem is null
),

sums as (
    select id, candidate, sum(term) as total_terms
    from products
    group by all
)

select
    id,
    candidate,
    -- Adding 0 turns -0 into 0.
    round(coalesce(total_terms, 0), 9) + 0 as score,
    origin,
    total_terms is not null as informed,
    freq
from offers
left join sums using (id, candidate)
