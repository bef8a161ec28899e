-- The tf-idf vectors scaled to length 1 and filed by context, so that a cosine is a join and a sum.
-- One row per context and word.
-- @stored
with lengths as (
    select word, words.pos, sqrt(sum(tfidf * tfidf)) as length
    from word_vectors
    inner join words using (word)
    group by all
)

select context_key(pos, context) as key, word, tfidf / length as weight
from word_vectors
inner join lengths using (word)
order by key, word
