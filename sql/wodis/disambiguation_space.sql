-- The union of the top contexts of a target's senses (Gábor 2014, 4.2). One row per target and context.
-- @view
select target, dimensions.pos, words.lemma as context, words.pos as context_pos
from dimensions
inner join words on dimensions.context = words.word
