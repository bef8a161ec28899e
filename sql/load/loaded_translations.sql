-- What `load translations` stores. One row per French word and translation that another word shares.
with spelled as (
    select distinct lemma_spelling(lemma) as lemma, pos, language, translation
    from translation_rows
    where regexp_matches(lemma, '^\p{Ll}[\pL ''’-]{0,60}$') and length(translation) between 1 and 60
)

select lemma, pos, language, translation
from spelled
qualify count(*) over (partition by pos, language, translation) > 1
order by pos, language, translation, lemma
