-- How well each candidate fills the target's own slots. One row per sentence, link and candidate seen there.
select id, entry, context, strength * damping as fit
from sentence_offers
inner join target_slots using (id)
inner join
    slot_fillers
    on target_slots.place = slot_fillers.place and sentence_offers.entry = slot_fillers.head
where not is_reflexive
