-- The 200 contexts of highest spec for each sense of a target (Gábor 2014, 4.2).
-- One row per target, sense and context. Ties go by lemma, then by part of speech.
-- @view
select target, kept_contexts.pos, sense, words.lemma as context, words.pos as context_pos, spec, rank
from kept_contexts
inner join words on kept_contexts.context = words.word
