-- For a target that is a verb, the pronouns and the auxiliary before it, and the person of its subject.
-- One row per sentence. `word_kinds` explains the letters.
-- @define <pronouns>: [Ss]?n?X?[soly]*
with starts as (
    select
        *,
        case
            when pos != 'v' then null
            when list_contains(target.slots[:4], target.spelling) or target.kind = 'K'
                then match_start(kinds[:here - 1], '<pronouns>(?:[EH]i?[RXT]*(?:,[^,.]*,R*)?(?:eR*)?)?$')
            else match_start(kinds[:here - 1], '<pronouns>$')
        end as group_start
    from target_agreement
),

located as (
    select
        *,
        kinds[:group_start - 1] as before_group,
        kinds[group_start:here - 1] as verb_group,
        -- The word that carries the tense: the auxiliary, or else the target.
        group_start + length(regexp_extract(kinds[group_start:here - 1], '^[^EH]*')) as finite
    from starts
),

subjects as (
    select
        *,
        -- `Dépêchez-vous` is an order, `Venez-vous ?` a question.
        kinds[finite + 1] = 'i'
        and (words[finite + 1].person > 3 is not true or finite < here or contains(text[target.stop:], '?'))
            as is_inverted,
        -- `nous` is the subject in `nous partons`, but not in `il nous voit` or `nous qui nous taisons`.
        verb_group[1] = 'S' or (
            verb_group[1] = 's' and words[group_start].person > 3
            and words[group_start].person = words[finite].person
            and (before_group[-1] != 'w' or before_group like '%Pw')
        ) is true as has_pronoun
    from located
)

select
    *,
    coalesce(
        case
            when is_inverted then words[finite + 1].person
            when has_pronoun then words[group_start].person
            when words[finite].person is not null then words[finite].person
            when before_group[-1] = 'w' then words[group_start - 2].person
            -- With no subject at all, it is an order.
            when
                target.kind = 'V' and not contains(text[target.stop:], '?')
                and not regexp_matches(kinds[:here - 1], '[DNMZSwWY9Icq]|(?:^|[^n])[soly]$')
                then 2
            -- Or the last pronoun or verb lends its person: `je lui dis de partir`, `je bois et mange`.
            when target.kind = 'I' or before_group[-1] in ('&', ',', 'P') then words[
                    length(regexp_extract(before_group, '^.*(?:[Ssli]|(?:^|[^Ssolyn])n?[oy]*[VHEL])'))
                ].person
        end,
        3
    ) as person
from subjects
