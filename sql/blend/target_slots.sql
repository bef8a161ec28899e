-- The syntactic slots that each target fills. One row per sentence and link.
select
    id,
    lemma as context,
    lemma = 'se' as is_reflexive,
    slot_number(if(is_reflexive, 'se', relation), is_head) as slot,
    word * 64::bigint + slot_number(relation, is_head) as place
from query_links
left join words using (lemma, pos)
