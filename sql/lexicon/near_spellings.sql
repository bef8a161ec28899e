-- The five known words that are spelled most like this one, accents and case aside. One row per lemma.
-- @macro (typed)
with distances as (
    select lemma, freq, damerau_levenshtein(plain, strip_accents(lower(typed))) as distance
    from plain_spellings
    where
        size between length(typed) - 2 and length(typed) + 2 and lemma != typed
        -- A quick sieve before the slow distance.
        and jaro_similarity(plain, strip_accents(lower(typed))) > 0.7
)

select lemma
from distances
where distance <= if(length(typed) > 4, 2, 1)
-- A rare word is often itself a misprint.
order by distance * 4 - ln(freq + 1) asc, lemma asc
limit 5
