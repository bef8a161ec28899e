-- The words around each target, with their paradigms. One row per sentence and word, less quotation marks.
with near as (
    select
        id,
        targets.text,
        targets.pos as target_pos,
        words.position - targets.position as distance,
        words.start,
        if(words.is_target, targets.stop, words.stop) as stop,
        if(words.is_target, targets.form, words.form) as form,
        if(words.is_target, targets.lemma, words.lemma) as lemma,
        if(words.is_target, targets.pos, words.pos) as pos,
        words.tag,
        words.symbol
    from query_tokens as words
    inner join query_targets as targets using (id)
    where
        words.position - targets.position
        between case targets.pos when 'n' then -8 when 'r' then -4 else -24 end
        and case targets.pos when 'n' then 20 when 'v' then 8 else 5 end
        and (words.position = targets.position or not words.is_target and words.symbol != '"')
        and words.form != '-t'
),

-- A target of several words is read by its head: `prend` in `se prend en charge`.
spelled as (
    select
        * exclude (lemma),
        case
            when distance != 0 then replace(lower(nfc_normalize(form)), '’', '''')
            else regexp_extract(lower(normal_spelling(form)), '^(?:[mts]e |[mts]''|[nv]ous )?([^ ]*)', 1)
        end as spelling,
        if(distance = 0, regexp_extract(lemma, '^(?:se |s'')?([^ ]*)', 1), lemma) as lemma
    from near
),

-- Next to the target, its part of speech tells an article from a pronoun better than the tagger does.
with_roles as (
    select
        *,
        case
            when distance = 0 then pos
            when tag = 'AUX' or lemma in ('avoir', 'être') and pos = 'v'
                then if(target_pos = 'v' and distance < 0, 'h', 'v')
            when distance = -1 and target_pos = 'a' and spelling in ('tout', 'toute', 'toutes') then 'r'
            when distance = -1 and spelling in ('le', 'la', 'l''', 'les', 'leur', 'ce')
                then if(target_pos = 'v', 'p', 'x')
            when spelling = 'un' and text[stop + 1:stop + 5] = ' peu ' then 'r'
            when pos = 'x' and spelling ~ '(?:auc|chac)?une?|l[ea]quel(?:le)?|(?:certain|quelques-un)e?s'
                and text[stop + 1:stop + 4] in (' de ', ' des') then 'y'
            when pos in ('n', 'a', 'v', 'r') and lemma not in ('tout', 'quel', 'tel') or pos = 'r' then pos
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
            when
                (role != 'x' or spelling not in ('la', 'l''', 'un', 'une')) and spelling != 'laquelle'
                then ''
            when spelling[1] = 'u' then regexp_extract(text[:start - 1], '[dD][''’]$')
            else regexp_extract(
                    text[:start - 1], '(?:^|[ \t\n\x{a0}''’(«“"])((?:[dD][eE]|[àÀ]|^A)[ \x{a0}])$', 1
                )
        end as preposition
    from with_roles
),

merged as (
    select
        * exclude (preposition) replace (
            start - length(preposition) as start,
            preposition || form as form,
            case
                when preposition = '' then ''
                when length(preposition) = 3 then 'de '
                when preposition[1] in ('d', 'D') then 'd'''
                else 'à '
            end || spelling as spelling
        )
    from with_prepositions
),

keyed as (
    select *, paradigm_key(if(role in ('n', 'a', 'v'), lemma, spelling), role) as key from merged
),

found as (
    select * from paradigms
    semi join keyed using (key)
)

select
    * exclude (target_pos, key, forms),
    string_split(
        case
            -- In `vingt et un`, it has a gender but no plural.
            when spelling ~ 'une?' and text[:start - 1] ~ '(?is).*(?:ingt|[ae]nte)[ -]et[ -]'
                then 'un|une|un|une'
            else coalesce(forms, guessed_forms(lemma, role))
        end,
        '|'
    ) as slots
from keyed
left join found using (key)
