-- The candidates of each word, with the features that no sentence changes. One row per target and candidate.
-- @stored
select
    target,
    pos,
    pairs.entry,
    coalesce(origin, if(two_steps > 0, 'second degree', 'neighbour')) as origin,
    lexical_scale(one_step / 10)::float as lexicons,
    lexical_scale(two_steps)::float as shared_synonyms,
    coalesce(own_list, 0)::float as own_list,
    sqrt(coalesce(cosine, 0))::float as similarity
from blend_pairs as pairs
left join pair_cosines on least(pairs.head, pairs.entry) = low and greatest(pairs.head, pairs.entry) = high
left join lexicon_links on pairs.head = lexicon_links.entry and pairs.entry = lexicon_links.other
inner join blend_heads using (head)
order by head
