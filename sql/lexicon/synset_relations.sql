-- The links between synsets, with the inverse of each link that has one. One row per link.
-- @view
-- @stored
-- @column relation: What `related` is to `synset`: hypernym, hyponym, mero_part (a part of it), holo_part...
-- @column related: The synset that the link points to.
with inverses as (
    select relation, inverse from inverse_relations
    union
    select inverse, relation from inverse_relations
)

select synset, relation, related
from source_synset_relations
union
select related, inverse, synset
from source_synset_relations
inner join inverses using (relation)
order by synset, relation, related
