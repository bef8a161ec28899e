-- How strongly a context characterises a word (Gábor 2014, eq. 1 to 3). One row per word and context.
-- @view
-- @column tfidf: ln(freq) × the context's idf. A pair seen once weighs 0.
select words.lemma, words.pos, context_lemma as context, context_pos, pair_weights.freq, tfidf
from pair_weights
inner join words using (word)
