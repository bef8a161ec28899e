-- The candidates of each word, with the features that no sentence changes. One row per target and candidate.
-- Those that these features rank last hardly ever reach an answer, and would cost every sentence time.
-- @stored
with described as (
    select
        pairs.head,
        pairs.entry,
        coalesce(origin, if(two_steps > 0, 'second degree', 'neighbour')) as origin,
        lexical_scale(one_step / 10)::float as lexicons,
        lexical_scale(two_steps)::float as shared_synonyms,
        coalesce(own_list, 0)::float as own_list,
        sqrt(coalesce(cosine, 0))::float as similarity
    from blend_pairs as pairs
    left join
        pair_cosines
        on least(pairs.head, pairs.entry) = low and greatest(pairs.head, pairs.entry) = high
    left join lexicon_links on pairs.head = lexicon_links.entry and pairs.entry = lexicon_links.other
),

promising as (
    select
        described.*,
        0.5 * lexicons + 0.4 * shared_synonyms + 5.7 * similarity + 0.33 * connections + 0.07 * frequency
            as promise
    from described
    inner join substitute_profiles using (entry)
    qualify
        own_list > 0
        or row_number() over (partition by head order by promise desc, entry asc)
        <= setting('candidates')::integer
)

select target, pos, entry, origin, lexicons, shared_synonyms, own_list, similarity
from promising
inner join blend_heads using (head)
order by head
