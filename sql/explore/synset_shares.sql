-- Which word of a synset gave how much of a context's spec. One row per synset, word and context.
-- @view
-- @column freq: How often the word and the context are linked.
-- @column tfidf: The word's part of the spec.
select synset, context_lemma as context, context_pos, lemma, pos, pair_weights.freq, tfidf
from synset_words
inner join words using (lemma, pos)
inner join pair_weights using (word)
