-- The triples seen from each end, by slot. One row per word, slot and other word.
with ends as (
    select head as word, slot_number(relation, true) as slot, dependent as context, freq
    from numbered_triples
    union all
    select dependent, slot_number(relation, false), head, freq
    from numbered_triples
)

select word, slot, context, sum(freq)::double as freq
from ends
group by all
