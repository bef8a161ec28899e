-- `synset_spec` in order, with the words that brought each context. One row per synset and context whose
-- spec is above 0.
-- @view
with gathered as (
    select
        synset,
        context,
        context_pos,
        round(sum(tfidf), 9) as spec,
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
from gathered
