-- The links between synsets, with the inverse of each link that has one. One row per link.
-- @view
-- @stored
-- @column relation: What `related` is to `synset`: hypernym, hyponym, mero_part (a part of it), holo_part...
-- @column related: The synset that the link points to.
with pairs (one, other) as (
    values
    ('hypernym', 'hyponym'),
    ('instance_hypernym', 'instance_hyponym'),
    ('holo_part', 'mero_part'),
    ('holo_member', 'mero_member'),
    ('holo_portion', 'mero_portion'),
    ('category_domain', 'category_member'),
    ('region_domain', 'region_member'),
    ('usage_domain', 'usage_member'),
    ('near_antonym', 'near_antonym'),
    ('similar_to', 'similar_to'),
    ('verb_group', 'verb_group')
),

inverses as (
    select one as relation, other as inverse from pairs
    union
    select other, one from pairs
)

select synset, relation, related
from source_synset_relations
union
select related, inverse, synset
from source_synset_relations
inner join inverses using (relation)
order by synset, relation, related
