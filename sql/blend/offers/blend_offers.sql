-- The candidates of each word, with what the lexicons say of them: its shortlist and its distributional
-- neighbours, less its antonyms and its own forms. One row per target and candidate entry.
-- @stored
with heads as materialized (
    -- A word of the corpus that is no entry has neighbours all the same.
    select lemma as target, pos, coalesce(entry, -word) as head, nearest
    from lexicon_entries as entries
    full join word_embeddings using (lemma, pos)
),

pooled as (
    select entry as head, other as entry, one_step, two_steps from shortlists
    union all
    select head, entry, 0, 0
    from (select head, unnest(nearest) as word from heads)
    inner join substitute_profiles using (word)
    union all
    select entry, other, -1, 0 from antonyms
    union all
    select entry, other, -1, 0 from own_forms
),

allowed as (
    select head, entry, max(one_step) as one_step, max(two_steps) as two_steps
    from pooled
    group by all
    having min(pooled.one_step) >= 0
)

select
    target,
    heads.pos,
    allowed.entry,
    coalesce(origin, if(two_steps > 0, 'second degree', 'neighbour')) as origin,
    lexical_scale(one_step / 10)::float as lexicons,
    lexical_scale(two_steps)::float as shared_synonyms
from allowed
left join lexicon_links on allowed.head = lexicon_links.entry and allowed.entry = lexicon_links.other
inner join heads using (head)
order by head
