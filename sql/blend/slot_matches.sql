-- How well each candidate fills the target's own slots. One row per sentence, link and candidate seen there.
select id, entry, context, strength * damping as fit
from sentence_offers
inner join target_slots using (id)
inner join slot_fillers using (place, entry)
where not is_reflexive
