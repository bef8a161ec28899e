-- The substitutes that the paper's method can offer for a target. One row per target and candidate:
-- one that is in several senses gets no extra weight.
-- @view
-- @column origin: synonym, hypernym or neighbour.
select target, pos, candidate, origin, freq
from candidate_words
