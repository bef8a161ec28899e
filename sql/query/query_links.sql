-- The target's own triples: its links to the other words of the sentence. One row per link.
-- @bind focused_passages: select * from request_passages
with sided as (
    select
        word_relations.*,
        governor.position between position and last_position as is_head,
        governed.position between position and last_position as is_dependent,
        last_position > position and pos in ('a', 'r') as is_phrase
    from word_relations
    inner join query_targets using (id)
)

select
    id,
    if(is_phrase and is_dependent, 'modifieur', relation) as relation,
    is_head,
    if(is_head, governed.position, governor.position) as position,
    if(is_head, governed.lemma, governor.lemma) as lemma,
    if(is_head, governed.pos, governor.pos) as pos
from sided
where is_head != is_dependent
