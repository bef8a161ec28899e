-- A word's nearest words of the same part of speech, by the cosine of tf-idf vectors (Gábor 2014, eq. 4).
-- One row per word and neighbour. Filter on a word: all of them at once take very long.
-- @view
-- @column neighbour: A lemma that occurs in the same contexts.
-- @column similarity: The cosine, from 0 to 1.
with own as (
    select
        seeds.lemma,
        seeds.pos,
        seeds.word as seed,
        context_key(seeds.pos, context) as key,
        tfidf / sqrt(sum(tfidf * tfidf) over (partition by seeds.lemma, seeds.pos)) as weight
    from neighbour_seeds as seeds
    inner join word_vectors using (word)
),

nearest as (
    select lemma, pos, seed, word, round(sum(own.weight * unit_vectors.weight), 9) as similarity
    from own
    inner join unit_vectors using (key)
    group by all
),

best as (
    select lemma, pos, seed, min((-similarity, word), setting('neighbours')::integer + 1) as pairs
    from nearest
    group by all
),

-- The word itself leaves only here: a filter would be moved into the join, and slow it.
others as (
    select lemma, pos, list_filter(pairs, lambda pair: pair[2] != seed) as kept
    from best
),

ranked as (
    select lemma, pos, unnest(kept) as pair, generate_subscripts(kept, 1) as rank
    from others
)

select ranked.lemma, ranked.pos, words.lemma as neighbour, -pair[1] as similarity, rank
from ranked
inner join words on ranked.pair[2] = words.word
where rank <= setting('neighbours')::integer
