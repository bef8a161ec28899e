-- The symmetric matrix that `word_embeddings` factorises. One row per ordered pair of linked words.
with cells as materialized (
    select word, context, freq from word_pairs
    where word in (select word from embedded_words) and context in (select word from embedded_words)
),

margins as materialized (
    select word, sum(freq) / sqrt(sum(sum(freq)) over ()) as margin from cells
    group by word
)

select cells.word, context, association(freq, own.margin * other.margin)::float as strength
from cells
inner join margins as own on cells.word = own.word
inner join margins as other on cells.context = other.word
