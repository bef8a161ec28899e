-- The Lefff in the order of its forms, so that a typed word is found at once. One row per form and lemma.
-- @stored
select distinct form, lemma, pos
from lefff_entries
order by form
