-- The syntactic slots that each target fills. One row per sentence and link.
-- `damping` keeps a target with many links from outweighing the other features.
select
    id,
    lemma as context,
    word,
    lemma = 'se' as is_reflexive,
    slot_number(if(lemma = 'se', 'se', relation), is_head) as slot,
    word * 64::bigint + slot as place,
    1 / sqrt(count(*) over (partition by id)) as damping
from query_links
left join words using (lemma, pos)
