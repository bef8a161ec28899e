-- The ranking, with each substitute put in the target's place. One row per sentence and substitute.
with sounds as (
    select *, starts_with_vowel(word) as is_vowel from substitute_forms
),

-- A reflexive pronoun next to the verb is part of it; any other is in the frame.
pronouns as (
    select
        * exclude (word, is_vowel),
        case
            when not is_pronominal or is_reflexive then word
            when is_command then word || if(
                suffix like '-%', '', case person when 2 then '-toi' when 4 then '-nous' else '-vous' end
            )
            when lacks_clitics then reflexive_pronoun(person, is_vowel) || word
            else word
        end as word,
        is_vowel and not (is_pronominal and lacks_clitics and not is_command) as is_vowel,
        -- What stays next to a verb: `prend-il pas` comes before `en compte`.
        case when pos = 'v' and slot > 6 then regexp_extract(
            suffix, '^(?:-[a-zA-Z]+)*(?:[''’](?:en|y))?(?: (?:pas|plus|jamais|guère|point)\b)?'
        ) else '' end as enclitics
    from sounds
),

typed as (
    select
        * exclude (word, tail),
        cased_like(replace(word, '''', apostrophe), model) as word,
        if(model = upper(model), upper(replace(tail, '''', apostrophe)), replace(tail, '''', apostrophe)) as tail
    from pronouns
),

joined as (
    select
        *,
        openings[variant + 4 * is_vowel::integer] || word || case
            when is_command and is_reflexive and not is_pronominal
                then regexp_replace(enclitics, '^-(?:toi|nous|vous)', '')
            else enclitics
        end as middle
    from typed
)

select
    id,
    rank,
    substitute,
    score,
    origin,
    informed,
    coalesce(word || tail, substitute) as inflected,
    prefix || case
        when pos = 'v' and is_inverted then regexp_replace(
            regexp_replace(middle, '([td])-t-', '\1-'), '([aec])-(il|elle|on)\b', '\1-t-\2'
        )
        else middle
    end || tail || coalesce(closings[variant], '') || suffix[length(enclitics) + 1:] as rewritten
from joined
