-- The single words that the tagger's lexicon starts from. One row per form, lemma and Lefff tag.
-- The Lefff has some adjectives only as nouns (`louche`): two of the warehouse's lexicons can add them.
with listed as (
    select lemma, source from source_synset_words
    where pos = 'a'
    union
    select lemma, source from source_thesaurus
    where pos = 'a'
    union
    select lemma, source from source_translations
    where pos = 'a'
),

missing_adjectives as (
    select lemma
    from listed
    where lemma not in (
            select form from lefff_entries
            where pos = 'a'
        )
    group by lemma
    having count(*) > 1
)

select form, lemma, category, features
from lefff_entries
where ' ' not in form
union all
select form, lemma, 'adj', regexp_replace(features, '[mf]', '')
from lefff_entries
semi join missing_adjectives using (lemma)
where pos = 'n' and ' ' not in form
