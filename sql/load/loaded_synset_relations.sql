-- The relations that `load wordnet` stores. One row per link, less those that `synset_relations` derives.
with stated as (
    select distinct synset, relation, related from named_links
),

derivable as (
    select related as synset, inverse as relation, synset as related
    from stated
    inner join inverse_relations using (relation)
    where relation != inverse or synset < related
)

select * from stated
except
select * from derivable
order by relation, synset, related
