-- The candidates of each word, with the features that no sentence changes. One row per target and candidate.
-- @stored
with described as materialized (
    select head, pairs.entry, one_step, two_steps, origin, own_list
    from blend_pairs as pairs
    left join lexicon_links on pairs.head = lexicon_links.entry and pairs.entry = lexicon_links.other
)

select
    target,
    pos,
    entry,
    coalesce(origin, if(two_steps > 0, 'second degree', 'neighbour')) as origin,
    lexical_scale(one_step / 10)::float as lexicons,
    lexical_scale(two_steps)::float as shared_synonyms,
    coalesce(own_list, 0)::float as own_list,
    coalesce(array_inner_product(blend_heads.vector, entry_vectors.vector), 0) as similarity
from described
inner join blend_heads using (head)
left join entry_vectors using (entry)
order by head
