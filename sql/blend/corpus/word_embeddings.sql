-- Each common word as 96 numbers, from the leading eigenvectors of `word_associations`. One row per word.
-- `vector` has length 1. Two words' `vector`s agree when they keep the same company; one's `vector` and
-- the other's `company` agree when they are likely to be linked, even if the corpus never links them.
-- `nearest` lists the words of the same part of speech with the closest vectors.
-- @stored lookup
-- @computed wodis.blend.embeddings:embed
-- @reads word_associations, embedded_words
select
    null::varchar as lemma,
    null::varchar as pos,
    null::integer as word,
    null::float as salience,
    null::float[96] as vector,
    null::float[96] as company,
    null::integer[] as nearest
where false
