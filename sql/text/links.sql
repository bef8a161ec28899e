-- The dependency triples of each passage. One row per occurrence.
-- A link that leaves a multiword entry counts twice: for the word, as in a treebank, and for the entry.
with doubled as (
    select
        *,
        unnest(if(governor.expression is distinct from governed.expression, [false, true], [false]))
            as for_entry
    from word_relations
)

select
    id,
    sentence,
    governor.position as head_position,
    if(for_entry and governed.expression_pos in ('a', 'r'), 'modifieur', relation) as relation,
    governed.position as dependent_position,
    if(for_entry, coalesce(governor.expression, governor.lemma), governor.lemma) as head,
    if(for_entry, coalesce(governor.expression_pos, governor.pos), governor.pos) as head_pos,
    if(for_entry, coalesce(governed.expression, governed.lemma), governed.lemma) as dependent,
    if(for_entry, coalesce(governed.expression_pos, governed.pos), governed.pos) as dependent_pos
from doubled
