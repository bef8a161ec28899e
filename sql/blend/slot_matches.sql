-- How well each candidate fills the target's own slots. One row per sentence, link and candidate seen there.
-- Left to itself, DuckDB may pair each sentence with all the fillers of its slots, which are many more.
with asked as materialized (
    select id, entry, context, place
    from sentence_offers
    inner join target_slots using (id)
    where not is_reflexive
),

fillers as materialized (
    select place, head as entry, strength from slot_fillers
    semi join target_slots using (place)
)

select id, entry, context, strength::double as fit
from asked
inner join fillers using (place, entry)
