-- The triples of the trees, in the shape of `links`, as in Table 1 of Gábor 2014. One row per occurrence.
-- A preposition or a conjunction becomes the relation (`cabinet de avocat`, `homme et avocat`), a passive
-- subject is an object, and a subject governs what `être` says of it (`avocat attribut arbre`).
with marked as materialized (
    select
        *,
        -- In `pommes, poires ou prunes`, the last conjunction serves for all.
        first_value(conjunction ignore nulls) over (
            partition by if(label in ('conj', 'coord'), parent, -node)
            order by position rows between current row and unbounded following
        ) as next_conjunction,
        split_part(label, ':', 1) as base_label
    from conllu_trees
    left join conllu_markers using (node)
    where pos != 'x' or lemma = 'se'
),

named as (
    select
        below.id,
        below.sentence,
        role = 'sujet' and coalesce(above.is_predicate, false) and below.lemma != 'se' as is_turned,
        { 'position': above.position, 'lemma': above.lemma, 'pos': above.pos } as governor,
        { 'position': below.position, 'lemma': below.lemma, 'pos': below.pos } as governed,
        case
            when below.pos = 'x' then if(above.pos = 'v', 'objet', null)
            -- Lower in the tree, a marker introduces the clause: `dire que l'avocat est un arbre`.
            when is_turned and above.pos != 'a' and above.label in ('root', 'conj', 'coord')
                then coalesce(above.preposition, 'attribut')
            when is_turned then 'attribut'
            when role = 'sujet' then if(below.label like '%pass' or above.is_passive, 'objet', 'sujet')
            when role = 'conjunct' then coalesce(below.next_conjunction, 'et')
            when role is null then null
            when below.preposition is not null then below.preposition
            when role = 'complement' then if(below.pos = 'v', 'objet', 'attribut')
            else role
        end as relation
    from marked as below
    inner join marked as above on below.parent = above.node
    left join conllu_roles on below.base_label = conllu_roles.base_label
    where above.pos != 'x'
),

turned as (
    select
        id,
        sentence,
        relation,
        if(is_turned, governed, governor) as head_word,
        if(is_turned, governor, governed) as dependent_word
    from named
    where relation is not null
)

select
    id,
    sentence,
    head_word.position as head_position,
    relation,
    dependent_word.position as dependent_position,
    head_word.lemma as head,
    head_word.pos as head_pos,
    dependent_word.lemma as dependent,
    dependent_word.pos as dependent_pos
from turned
