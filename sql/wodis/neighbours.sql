-- A word's nearest words of the same part of speech, by the cosine of tf-idf vectors (Gábor 2014, eq. 4).
-- One row per word and neighbour. Filter on a word: all of them at once take very long.
-- @view
-- @column neighbour: A lemma that occurs in the same contexts.
-- @column similarity: The cosine, from 0 to 1.
with own as (
    select
        seeds.lemma,
        seeds.pos,
        seeds.word,
        context,
        tfidf / sqrt(sum(tfidf * tfidf) over (partition by seeds.lemma, seeds.pos)) as weight
    from neighbour_seeds as seeds
    inner join word_vectors using (word)
),

nearest as (
    select
        own.lemma,
        own.pos,
        others.word,
        round(sum(own.weight * others.weight), 9) as similarity
    from own
    inner join unit_vectors as others using (context, pos)
    where own.word != others.word
    group by all
),

best as (
    select lemma, pos, min((-similarity, word), setting('neighbours')::integer) as kept
    from nearest
    group by all
),

ranked as (
    select lemma, pos, unnest(kept) as pair, generate_subscripts(kept, 1) as rank
    from best
)

select ranked.lemma, ranked.pos, words.lemma as neighbour, -pair[1] as similarity, rank
from ranked
inner join words on ranked.pair[2] = words.word
