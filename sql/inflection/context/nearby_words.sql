-- The words around each target, with their paradigms. One row per sentence and word, less quotation marks.
with near as (
    select
        id,
        targets.text,
        targets.pos as target_pos,
        words.position - targets.position as distance,
        if(distance = 0, targets.start, words.start) as start,
        if(distance = 0, targets.stop, words.stop) as stop,
        if(distance = 0, targets.form, words.form) as form,
        if(distance = 0, targets.lemma, words.lemma) as lemma,
        if(distance = 0, targets.pos, words.pos) as pos,
        words.tag
    from query_tokens as words
    inner join query_targets as targets using (id)
    where
        words.position - targets.position between -20 and if(targets.pos = 'n', 20, 6)
        and (words.position = targets.position or words.stop < targets.start or words.start > targets.stop)
        and not contains('«»“”"*_', words.form)
),

spelled as (
    select *, replace(lower(nfc_normalize(form)), '’', '''') as spelling from near
),

-- Next to the target, its part of speech tells an article from a pronoun better than the tagger does.
with_roles as (
    select
        *,
        case
            when distance = 0 then pos
            when tag = 'AUX' or lemma in ('avoir', 'être') and pos = 'v'
                then if(target_pos = 'v' and distance < 0, 'h', 'v')
            when pos = 'a' and lemma in ('tout', 'quel', 'tel')
                then if(distance = -1 and target_pos = 'a' and lemma = 'tout', 'r', 'x')
            when distance = -1 and spelling in ('le', 'la', 'l''', 'les', 'leur')
                then if(target_pos = 'v', 'p', 'x')
            when spelling in ('un', 'une') and regexp_matches(text[stop + 1:stop + 5], '^ des? ') then 'p'
            when pos in ('n', 'a', 'v', 'r') then pos
            when tag = 'PRON' then 'p'
            else 'x'
        end as role
    from spelled
),

-- `de la` becomes `du` and `d'un` becomes `de`, so the article takes in its preposition.
with_prepositions as (
    select
        *,
        case
            when role = 'x' and spelling in ('la', 'l''')
                then regexp_extract(text[greatest(start - 5, 1):start - 1], '(?i)(?:^|[ ''’(«"])((?:de|à|^(?-i)A)\s)$', 1)
            when role = 'x' and spelling in ('un', 'une')
                then regexp_extract(text[greatest(start - 2, 1):start - 1], '[dD][''’]')
            else ''
        end as preposition
    from with_roles
),

merged as (
    select * replace (
        start - length(preposition) as start,
        preposition || form as form,
        case
            when preposition = '' then spelling
            when length(preposition) = 3 then 'de ' || spelling
            when preposition[1] in ('d', 'D') then 'd''' || spelling
            else 'à ' || spelling
        end as spelling
    )
    from with_prepositions
)

select
    merged.* exclude (preposition),
    paradigms.kind,
    paradigms.person,
    paradigms.gender,
    paradigms.is_person,
    paradigms.construction,
    string_split(coalesce(paradigms.forms, guessed_forms(lemma, role)), '|') as slots
from merged
left join paradigms on paradigms.key = paradigm_key(if(role in ('n', 'a', 'v'), lemma, spelling), role)
