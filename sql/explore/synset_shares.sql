-- Which word of a synset gave how much of a context's spec. One row per synset, word and context.
-- @view
-- @column freq: How often the word and the context are linked.
-- @column tfidf: The word's part of the spec.
select synset, context, context_pos, lemma, pos, freq, tfidf
from synset_words
inner join tfidf using (lemma, pos)
