-- The dimensions on which each sentence of `queries` is 1 (Gábor 2014, 4.3): its words, the target aside,
-- that are in the target's disambiguation space. One row per sentence and context.
-- @view
select id, target, sentence_dimensions.pos, words.lemma as context, words.pos as context_pos
from sentence_dimensions
inner join words on sentence_dimensions.context = words.word
