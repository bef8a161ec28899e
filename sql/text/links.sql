-- The dependency triples of each passage. One row per occurrence.
select * from (
select id, sentence, position as head_position,
    case when pos = 'v' then 'objet' else 'modifieur' end as relation,
    lead(position) over w as dependent_position, lemma as head, pos as head_pos,
    lead(lemma) over w as dependent, lead(pos) over w as dependent_pos
from tokens where pos != 'x' window w as (partition by id order by position)
) where dependent is not null
