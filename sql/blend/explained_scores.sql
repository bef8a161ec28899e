-- The scores to explain: all, unless bound to those of the substitutes kept.
-- One row per sentence and candidate.
select * from blend_scores
