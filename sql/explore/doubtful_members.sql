-- The synset members that share least with the rest of their synset, most doubtful first: a list to review,
-- for a wordnet that was built automatically. One row per synset and word, where the corpus has enough of
-- both the spelling and the rest of the synset to judge (setting `doubt_freq`).
-- @view
-- @stored
-- @column similarity: The cosine of the word's 200 strongest contexts, names aside, with the sum of
--   the other members' own.
-- @column freq: The word's frequency with the synset's part of speech.
-- @column spelling_freq: Its frequency with any part of speech. Far above freq, the part of speech is wrong.
-- @column rest_freq: The summed frequency of the other members.
-- @column others: The other members.
-- @column rank: Place by similarity, lowest first, then by the lesser of spelling_freq and rest_freq.
with spellings as (
    select lemma, sum(freq)::bigint as spelling_freq
    from words
    group by lemma
),

members as (
    select
        synset,
        lemma,
        pos,
        word,
        coalesce(freq, 0) as own_freq,
        (sum(coalesce(freq, 0)) over (partition by synset))::bigint - own_freq as rest_freq,
        list(lemma) over (partition by synset) as lemmas
    from synset_words
    left join words using (lemma, pos)
    qualify len(lemmas) > 1
),

strongest as (
    select word_vectors.word, unnest(max({ 'tfidf': tfidf, 'context': context }, 200), recursive := true)
    from word_vectors
    semi join members using (word)
    inner join words as contexts on word_vectors.context = contexts.word
    -- Names have the highest idf, and say least about a meaning.
    where contexts.pos != 'np'
    group by word_vectors.word
),

scaled as (
    select word, context, tfidf / sqrt(sum(tfidf * tfidf) over (partition by word)) as weight
    from strongest
),

cells as (
    select synset, word, context, weight
    from members
    inner join scaled using (word)
),

sums as (
    select synset, context, sum(weight) as total
    from cells
    group by all
),

lengths as (
    select synset, sum(total * total) as squared_length
    from sums
    group by synset
),

-- With u a member's unit vector and s the synset's sum: u·(s - u) = u·s - 1, and |s - u|² = |s|² - 2 u·s + 1.
cosines as (
    select synset, word, sum(weight * total) as dot, min(squared_length) - 2 * dot + 1 as squared_rest
    from cells
    inner join sums using (synset, context)
    inner join lengths using (synset)
    group by synset, word
)

select
    synset,
    lemma,
    pos,
    coalesce(round(greatest(dot - 1, 0) / sqrt(greatest(squared_rest, 1)), 6), 0) as similarity,
    own_freq as freq,
    spelling_freq,
    rest_freq,
    list_sort(list_filter(lemmas, lambda other: other != lemma)) as others,
    row_number() over (
        order by similarity asc, least(spelling_freq, rest_freq) desc, synset asc, lemma asc
    ) as rank
from members
inner join spellings using (lemma)
left join cosines using (synset, word)
where least(spelling_freq, rest_freq) >= setting('doubt_freq')::integer
order by rank
