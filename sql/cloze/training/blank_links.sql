-- `query_links` for the blanks. One row per blank and link.
with ends as (
    select
        id as passage,
        relation,
        unnest([true, false]) as is_head,
        unnest([governor.position, governed.position]) as position,
        unnest([governed, governor]) as other
    from word_relations
)

select id, relation, is_head, other.lemma, other.pos
from ends
inner join cloze_blanks using (passage, position)
