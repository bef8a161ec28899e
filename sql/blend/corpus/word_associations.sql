-- The symmetric matrix that `word_embeddings` factorises. One row per ordered pair of linked words.
with embedded as (
    select word, freq from embedded_words
)

select
    word_pairs.word,
    context,
    association(
        word_pairs.freq, own.freq::double * other.freq / (select sum(words.freq) from words)
    )::float as strength
from word_pairs
inner join embedded as own on word_pairs.word = own.word
inner join embedded as other on word_pairs.context = other.word
