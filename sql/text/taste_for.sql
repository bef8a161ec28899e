-- How readily a lemma takes a preposition: from 0, under one triple in 256, to 7, doubling at each step.
-- `governs` has three bits for each of `weighed_prepositions`. Any other counts as `dans`.
-- @function (lemma_governs, preposition)
select (lemma_governs >> (3 * coalesce(list_position(weighed_prepositions(), preposition), 4) - 3)) & 7
