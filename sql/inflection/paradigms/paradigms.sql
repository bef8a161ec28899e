-- Every word's forms, ready to be picked by number. One row per lemma and part of speech, and one per
-- function word and role. `forms` holds the slots between bars, which scans far faster than a list.
-- @stored lookup
with adjective_forms as (
    select form as lemma, min(slots[:4]) as adjective_slots
    from (select slots, unnest(slots[:2]) as form from adjective_paradigms)
    group by form
),

-- The tagger may take an adjective for a noun, or a short one for an adverb (`plein`, `cher`). So those
-- have the adjective's forms too, in slots 5 to 8.
every_word as (
    select * exclude (adjective_slots) replace (list_concat(slots, adjective_slots) as slots), 'n' as role
    from noun_paradigms
    left join adjective_forms using (lemma)
    union all by name
    select lemma, ['', '', '', ''] || slots[:4] as slots, 'r' as role
    from adjective_paradigms
    where length(lemma) <= 6 and lemma not in (select word from function_words)
    union all by name
    select *, 'a' as role from adjective_paradigms
    union all by name
    select *, 'v' as role from verb_paradigms left join verb_usages using (lemma)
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
