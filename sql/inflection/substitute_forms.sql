-- The form of each substitute's head, and the variant of its sentence's frame that goes with it.
-- One row per sentence and substitute.
with constructions as (
    select
        *,
        (pos = 'v' and not bars_reflexive and (
            lead like 'se %' or lead like 's''%' or construction = 'pronominal' and tail = ''
            or lead || tail = '' and case
                when not is_reflexive then is_objectless and construction = 'reflexive'
                -- The sentence's own `se` stays, unless the new verb does not take it.
                else construction not in ('etre', 'intransitive', 'active') is not false
            end
        )) is true as is_pronominal,
        -- A woman stays one (`actrice`), but a thing takes the noun's own gender (`moteur`, not `motrice`).
        (
            coalesce(gender = 'f', forms like '|%')
            or is_woman and is_person and tail = '' or forms = '' and is_feminine
        ) is true as is_feminine_noun
    from substitute_paradigms
),

variants as (
    select
        *,
        case
            when pos = 'n' then 1 + is_feminine_noun::integer + 2 * (is_plural or forms like '||%')::integer
            when pos != 'v' then 1 + is_feminine::integer + 2 * is_plural::integer
            when is_pronominal then 3
            when not is_compound then 1 + (head = 'être')::integer
            when construction = 'etre' then 2
            when construction = 'either' and not has_object and tail !~ ' (?:une?|l[ae]s?) .*' then 2
            else 1
        end as variant
    from constructions
),

picked as (
    select
        *,
        coalesce(nullif(string_split(forms, '|')[case
            when pos = 'a' and variant = 1 and precedes_vowel and forms like '%|%|%|%|%' then 5
            when pos != 'v' then variant
            when not is_compound or has_etre = (variant > 1) then slot
            -- With a new auxiliary, a participle agrees with the subject or with nothing.
            when variant = 1 or variant = 3 and has_object then 1
            else 1 + is_feminine::integer + 2 * is_plural::integer
        end], ''), head) as form,
        -- `mal comprendre` gives `comprend mal`.
        pos = 'v' and slot > 5 and lead in ('bien ', 'mal ', 'mieux ') as trails_adverb
    from variants
)

select
    * exclude (
        lead, head, tail, form, forms, gender, is_person, construction, trails_adverb, is_feminine_noun
    ),
    case
        when lead = '' or trails_adverb then ''
        when pos = 'v' then regexp_replace(lead, '^(?:se |s'')', '')
        when pos = 'n' and form != head then plural_words(lead)
        else lead
    end || if(form = 'peux' and held like '-je%', 'puis', form) as word,
    case
        when trails_adverb then ' ' || rtrim(lead) || tail
        when tail = '' then ''
        when pos = 'n' and form != head then plural_words(tail)
        when head = 'être'
            then regexp_replace(
                    tail,
                    '^( \S{2,}[éiu])( |$)',
                    concat('\1', if(is_feminine, 'e', ''), if(is_plural, 's', ''), '\2')
                )
        when pos = 'v' then with_possessive(tail, person)
        else tail
    end as tail
from picked
