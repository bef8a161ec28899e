-- How often two words are linked, in either direction and by any relation (Gábor 2014, 3.2).
-- One row per word and context.
-- @view
select
    words.lemma,
    words.pos,
    contexts.lemma as context,
    contexts.pos as context_pos,
    word_pairs.freq
from word_pairs
inner join words on word_pairs.word = words.word
inner join words as contexts on word_pairs.context = contexts.word
