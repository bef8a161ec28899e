-- The words of the corpus. One row per lemma and part of speech.
-- @view
-- @column freq: Sum of the counts of the triples that hold the word.
-- @column idf: ln(all triples / freq): high for a rare word (Gábor 2014, eq. 3).
-- @column is_context: False for a grammatical word, which is never a context.
select lemma, pos, freq, idf, is_context
from words
