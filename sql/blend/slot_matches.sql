-- How well each word fills the target's own slots. One row per sentence, link and word seen in that slot.
select id, context, word, strength
from target_slots
inner join slot_fillers using (place)
where not is_reflexive
