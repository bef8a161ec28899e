-- The five known words that are spelled most like this one, accents and case aside. One row per lemma.
-- @macro (typed)
with distances as (
    select
        lemma,
        sum(freq) as freq,
        damerau_levenshtein(strip_accents(lower(lemma)), strip_accents(lower(typed))) as distance
    from known_words
    where
        abs(length(lemma) - length(typed)) <= 2 and lemma != typed and pos not in ('np', 'x')
        -- A quick sieve before the slow distance.
        and jaro_similarity(strip_accents(lower(lemma)), strip_accents(lower(typed))) > 0.7
    group by lemma
)

select lemma
from distances
where distance <= if(length(typed) > 4, 2, 1)
-- A rare word is often itself a misprint.
order by distance * 4 - ln(freq + 1) asc, lemma asc
limit 5
