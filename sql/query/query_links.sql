-- The target's own triples.
select id, relation, head_position = t.position as is_head,
    if(is_head, dependent_position, head_position) as position,
    if(is_head, dependent, head) as lemma, if(is_head, dependent_pos, head_pos) as pos
from links inner join query_targets as t using (id)
where t.position in (head_position, dependent_position)
