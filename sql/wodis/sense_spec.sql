-- How specific a context is to a sense of a target (Gábor 2014, eq. 5).
-- One row per target, sense and context whose spec is above 0.
-- @view
select target, sense_weights.pos, sense, words.lemma as context, words.pos as context_pos, spec
from sense_weights
inner join words on sense_weights.context = words.word
