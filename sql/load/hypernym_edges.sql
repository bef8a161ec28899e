-- The hypernym links that the warehouse would have after this load. One row per link as stated;
-- `file` and `line` are null for those that it has already.
with stated as (
    select synset, relation, related, file, line from named_links
    union all
    select synset, relation, related, null, null
    from source_synset_relations
    cross join replaced_source
    where source != replaced
)

select
    if(relation like '%hypernym', synset, related) as narrower,
    if(relation like '%hypernym', related, synset) as broader,
    file,
    line
from stated
where relation in ('hypernym', 'instance_hypernym', 'hyponym', 'instance_hyponym')
