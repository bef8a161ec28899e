-- Every word's forms, ready to be picked by number. One row per lemma and part of speech, and one per
-- function word and role. `forms` holds the slots between bars, which scans far faster than a list.
-- @stored
with every_word as (
    select *, 'n' as role from noun_paradigms
    union all by name
    select *, 'a' as role from adjective_paradigms
    union all by name
    select *, 'v' as role from verb_paradigms left join verb_constructions using (lemma)
    union all by name
    select * rename (word as lemma) from function_words
)

select
    paradigm_key(lemma, role) as key,
    array_to_string(list_transform(slots, lambda form: coalesce(form, '')), '|') as forms,
    kind,
    person::tinyint as person,
    gender,
    is_person,
    construction
from every_word
order by key
