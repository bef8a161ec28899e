-- A target's senses at a glance. One row per target and sense.
-- @view
-- @column label: The label of the synset that names the sense; null for a neighbour.
-- @column candidates: The substitutes that the sense offers.
-- @column origin: Where they come from: synonym, hypernym or neighbour.
-- @column expansion: The words added to describe a sense that has one candidate.
-- @column synsets: The synsets merged into the sense.
with described as (
    select
        target,
        pos,
        sense,
        list_sort(list(lemma) filter (where role != 'expansion')) as candidates,
        max(role) as origin,
        list_sort(list(lemma) filter (where role = 'expansion')) as expansion
    from sense_words
    group by all
),

merged as (
    select target, pos, sense, list_sort(list(synset)) as members
    from sense_synsets
    group by all
)

select target, described.pos, sense, label, candidates, origin, expansion, members as synsets
from described
left join merged using (target, pos, sense)
left join synsets on described.sense = synsets.synset
