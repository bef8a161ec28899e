-- tf-idf (Gábor 2014, eq. 1 and 2), on word numbers. One row per word and context.
-- A pair seen once weighs 0, and grammatical words are not contexts.
select
    word_pairs.word,
    word_pairs.context,
    contexts.lemma as context_lemma,
    contexts.pos as context_pos,
    word_pairs.freq,
    ln(word_pairs.freq) * contexts.idf as tfidf
from word_pairs
inner join words as contexts on word_pairs.context = contexts.word
where contexts.is_context
