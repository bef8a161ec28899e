-- The synsets that `load wordnet` stores. One row per synset that its files define.
with english_words as (
    select synset, lemma, min((file, position)) as place
    from named_words
    where is_english
    group by all
),

english_lists as (
    select synset, string_agg(lemma, ', ' order by place) as english
    from english_words
    group by synset
)

select synset, pos, english, gloss
from named_synsets
left join english_lists using (synset)
order by pos, synset
