-- A synset's contexts in order, with the words that brought each. One row per synset and context whose
-- spec is above 0.
-- @view
with parts as (
    select
        synset,
        context,
        context_pos,
        list({ 'minus_tfidf': -tfidf, 'lemma': lemma }) as members
    from synset_shares
    where tfidf > 0
    group by all
)

select
    synset,
    context,
    context_pos,
    spec,
    row_number() over (partition by synset order by spec desc, context asc, context_pos asc) as rank,
    round(spec / max(spec) over (partition by synset), 9) as strength,
    largest_first(members) as shares
from synset_spec
inner join parts using (synset, context, context_pos)
