-- The known content words without accents or capitals, by length. One row per lemma.
-- @stored
select lemma, strip_accents(lower(lemma)) as plain, length(lemma) as size, sum(freq)::bigint as freq
from known_words
where pos not in ('np', 'x')
group by lemma
order by size, lemma
