-- What `fit` learns from: each candidate's features beside its share of the gold. One row per sentence that
-- the gold has, and candidate. `label` is the id that the user gave the sentence.
-- @bind requests: select * from labelled_requests
with named as (
    select query_targets.id, gold_items.target, gold_items.pos, gold_items.id as label
    from query_targets
    inner join labelled_requests using (id)
    inner join gold_items on is_gold_item(labelled_requests.label, query_targets.lemma, gold_items)
),

spelled as (
    select entry, scored_spelling(lemma) as spelling from substitute_profiles
),

-- A gold file may write a pronominal verb with or without its `se`.
wanted as (
    select named.id, entry, sum(share) as share
    from named
    inner join gold_shares
        on named.target = gold_shares.target and named.pos = gold_shares.pos and named.label = gold_shares.id
    inner join spelled on bare_lemma(gold_shares.spelling, named.pos) = spelled.spelling
    group by all
)

select blend_features.*, named.target, named.pos, label, coalesce(share, 0) as share
from blend_features
inner join named using (id)
left join wanted using (id, entry)
