-- For a target that is a verb, the pronouns and the auxiliary before it, and the person of its subject.
-- One row per sentence.
with read_forms as (
    select
        *,
        case when pos = 'v' then list_filter(list_transform(
            target.slots,
            lambda form, slot: if(strip_accents(form) = strip_accents(target.spelling), slot, null)
        ), lambda slot: slot is not null) end as loose_readings
    from target_agreement
),

grouped as (
    select
        *,
        coalesce(
            nullif(list_filter(loose_readings, lambda slot: target.slots[slot] = target.spelling), []),
            loose_readings
        ) as readings,
        case
            when target.kind in ('K', 'e')
                then match_start(kinds_before, '[Ss]?n?X?[soly]*(?:[EH]i?[RXT]*(?:eR*)?)?$')
            else match_start(kinds_before, '[Ss]?n?X?[soly]*$')
        end as group_start
    from read_forms
),

verbs as (
    select
        *,
        kinds[group_start:here - 1] as verb_group,
        -- The word that carries the tense: the auxiliary, or else the target.
        group_start + length(regexp_extract(kinds[group_start:here - 1], '^[^EH]*')) as finite,
        -- The last pronoun or verb before the group, which lends its person to a verb that has no subject.
        length(regexp_extract(kinds[:group_start - 1], '^.*(?:[Ssli]|(?:^|[^Ssolyn])n?[oy]*[VHEL])')) as lender
    from grouped
),

subjects as (
    select
        *,
        kinds[finite + 1] = 'i' and (words[finite + 1].person not in (4, 5) or contains(text[target.stop:], '?')
            or finite < here) is not false as is_inverted,
        verb_group[1] = 'S' or (
            verb_group[1] = 's' and words[group_start].person > 3 and kinds[group_start - 1] != 'w'
            and words[group_start].person = words[finite].person
        ) is true as has_pronoun
    from verbs
)

select
    * exclude (loose_readings, lender),
    coalesce(
        case
            when is_inverted then words[finite + 1].person
            when has_pronoun then words[group_start].person
            when words[finite].person is not null then words[finite].person
            when kinds[group_start - 1] = 'w' then words[group_start - 2].person
            when not regexp_matches(kinds_before, '[NMZSwY9]') and target.kind = 'V' then 2
            when lender > 0 and (target.kind = 'I' or finite < here or kinds[group_start - 1] in ('&', ','))
                then words[lender].person
        end,
        3
    ) as person
from subjects
