-- The words that describe each sense of a target. All but the expansion are its candidates.
-- One row per target, sense and word.
-- @view
-- @column lemma_pos: The word's part of speech. An expansion's can differ from the target's.
-- @column role: synonym, hypernym, neighbour or expansion.
select target, pos, sense, lemma, role, lemma_pos
from sense_members
