-- The form of each substitute, and the variant of its sentence's frame that goes with it.
-- One row per sentence and substitute.
with constructions as (
    select
        *,
        pos = 'v' and not bars_reflexive and (
            lead like 'se %' or lead like 's''%' or construction = 'pronominal' and tail = ''
            -- The sentence's own `se` stays, unless the new verb cannot take it.
            or is_reflexive and lead || tail = '' and coalesce(construction, 'either') = 'either'
        ) is true as is_pronominal,
        -- A woman stays one (`actrice`), but a thing takes the noun's own gender (`moteur`, not `motrice`).
        pos = 'n' and (forms like '|%' and forms not like '||_%|' or forms like '|||%' or gender = 'f'
            or is_woman and is_person) is true as is_feminine_noun
    from substitute_paradigms
),

variants as (
    select
        *,
        case
            when pos = 'n' then 1 + is_feminine_noun::integer + 2 * (is_plural or forms like '||%')::integer
            when pos != 'v' then 1 + is_feminine::integer + 2 * is_plural::integer
            when is_pronominal then 3
            when is_compound and (construction = 'etre' or construction = 'either' and not has_object) then 2
            else 1
        end as variant
    from constructions
),

slots as (
    select
        *,
        case
            when pos = 'a' and variant = 1 and precedes_vowel and forms like '%|%|%|%|%' then 5
            when pos != 'v' then variant
            when slot > 4 then slot
            when is_compound and has_etre != (variant > 1) then if(
                variant = 1 or has_object, 1, 1 + is_feminine::integer + 2 * is_plural::integer
            )
            when hides_number and is_plural and (has_etre or not is_compound) then 3
            else slot
        end as form_slot
    from variants
),

words as (
    select
        *,
        case
            when pos = 'a' and tail != '' and (length(head) <= 2 or head in ('sans', 'hors', 'bon', 'des', 'sous', 'par', 'comme') or head like 'd''%') then head
            else coalesce(nullif(string_split(forms, '|')[form_slot], ''), head)
        end as word
    from slots
)

select
    * exclude (lead, word, tail),
    case
        when lead = '' then word
        when pos = 'v' then regexp_replace(lead, '^(?:se |s'')', '') || word
        when pos = 'n' and variant > 2 then plural_words(lead) || word
        else lead || word
    end as word,
    if(pos = 'n' and variant > 2 and tail != '' and word != head, plural_words(tail), tail) as tail
from words
