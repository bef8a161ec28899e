-- The candidates of each word, with the features that no sentence changes. One row per target and candidate.
-- @stored
with pairs as materialized (
    select *, least(head, entry) as low, greatest(head, entry) as high from blend_pairs
),

cosines as (
    select slot_overlaps.head as low, other as high, round(sum(term), 6) as cosine
    from slot_overlaps
    semi join pairs on slot_overlaps.head = pairs.low and slot_overlaps.other = pairs.high
    group by all
)

select
    target,
    pos,
    pairs.entry,
    coalesce(origin, if(two_steps > 0, 'second degree', 'neighbour')) as origin,
    lexical_scale(one_step / 10)::float as lexicons,
    lexical_scale(two_steps)::float as shared_synonyms,
    coalesce(own_list, 0)::float as own_list,
    sqrt(coalesce(cosine, 0))::float as similarity
from pairs
left join cosines using (low, high)
left join lexicon_links on pairs.head = lexicon_links.entry and pairs.entry = lexicon_links.other
inner join blend_heads using (head)
order by head
