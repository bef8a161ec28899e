-- What `load triples` stores. One row per distinct triple, sorted so that the file is small.
-- Rows are added up and sorted as numbers, which takes half the time that words would.
with relations as materialized (
    select
        written,
        lower(lemma_spelling(written)) as relation,
        (dense_rank() over (order by lower(lemma_spelling(written))))::integer as link
    from (select distinct relation as written from triple_rows)
),

summed as (
    select heads.word as head, link, dependents.word as dependent, sum(triple_counts.freq)::bigint as freq
    from triple_rows as given
    inner join triple_words as heads on given.head = heads.written and given.head_pos = heads.written_pos
    inner join triple_words as dependents
        on given.dependent = dependents.written and given.dependent_pos = dependents.written_pos
    inner join relations on given.relation = relations.written
    inner join triple_counts on given.freq = triple_counts.written
    where triple_counts.freq > 0
    group by all
),

spellings as materialized (
    select distinct word, lemma, pos from triple_words
)

select
    heads.lemma as head,
    heads.pos as head_pos,
    relation,
    dependents.lemma as dependent,
    dependents.pos as dependent_pos,
    freq
from summed
inner join spellings as heads on summed.head = heads.word
inner join spellings as dependents on summed.dependent = dependents.word
inner join (select distinct link, relation from relations) as names using (link)
order by summed.head, link, summed.dependent
