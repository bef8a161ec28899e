-- What `load triples` stores. One row per distinct triple, sorted so that the file is small.
with relations as (
    select written, lower(lemma_spelling(written)) as relation
    from (select distinct relation as written from triple_rows)
)

select
    heads.lemma as head,
    coalesce(heads.pos, 'x') as head_pos,
    relations.relation,
    dependents.lemma as dependent,
    coalesce(dependents.pos, 'x') as dependent_pos,
    sum(triple_counts.freq) as freq
from triple_rows as given
inner join triple_words as heads on given.head = heads.written and given.head_pos = heads.written_pos
inner join triple_words as dependents
    on given.dependent = dependents.written and given.dependent_pos = dependents.written_pos
inner join relations on given.relation = relations.written
inner join triple_counts on given.freq = triple_counts.written
where triple_counts.freq > 0
group by all
order by 1, 2, 3, 4, 5
