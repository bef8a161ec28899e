-- Which word of a sense gave how much of a context's spec. One row per target, sense, word and context.
-- @view
-- @column role: synonym, hypernym, neighbour or expansion.
-- @column tfidf: The word's part of the spec.
select
    target,
    sense_members.pos,
    sense,
    words.lemma as context,
    words.pos as context_pos,
    sense_members.lemma,
    role,
    tfidf
from sense_members
inner join word_vectors using (word)
inner join words on word_vectors.context = words.word
