-- Each sentence written out around its target, for every variant of `varied_words`. One row per sentence.
-- A rewritten sentence is `prefix`, an opening, the substitute, `held`, a closing and `suffix`.
-- `openings` has the four variants before a consonant, then before a vowel; `closings` has the four.
with with_held as ( -- noqa: disable=PRS,LT01,LT02
    select
        *,
        -- What comes before the rest of a multiword substitute: `prend-il pas` + `en compte`,
        -- `un problème` + `de taille`.
        case
            when pos = 'v' and slot > 6
                then regexp_extract(
                        text[target.stop + 1:],
                        '^(?:-[a-zA-Z]+)*(?:[''’](?:en|y))?(?: (?:pas|plus|jamais|guère|point)\b)?'
                    )
            when is_prenominal and kinds[here + 1] = 'N' then text[target.stop + 1:words[here + 1].stop]
            else ''
        end as held
    from varied_words
)

select
    id,
    pos,
    target.form as model,
    text[:words[first_place].start - 1] as prefix,
    -- From right to left, each word is chosen by the sound after it. `b` and `a` stand for the substitute.
    list_transform(
        list_reduce(
            list_reverse(pieces[:here - first_place]),
            lambda later, piece: list_transform(
                later,
                lambda rest, variant:
                piece[(variant - 1) % 4 + 1 + 4 * starts_with_vowel(rest)::integer] || rest
            ),
            ['b', 'b', 'b', 'b', 'a', 'a', 'a', 'a']
        ),
        lambda opening: opening[:-2]
    ) as openings,
    held,
    case when last_place > here then list_transform(
        [1, 2, 3, 4],
        lambda variant: text[target.stop + 1:words[here + 1].start - 1] || list_aggr(
            list_transform(pieces[here - first_place + 2:], lambda piece: piece[variant]), 'string_agg', ''
        )
    ) end as closings,
    text[words[last_place].stop + 1 + length(held):] as suffix,
    apostrophe,
    is_feminine,
    is_plural,
    is_feminine and (is_person or target.slots[2] = '') as is_woman,
    is_prenominal and kinds[here + 1] != '&' and starts_with_vowel(words[here + 1].spelling)
        as precedes_vowel,
    -- A participle such as `pris` takes its number from its subject.
    if(slot = 1 and target.number = '-' and is_plural and kinds[finite] != 'H', 3, slot) as slot,
    person,
    is_reflexive,
    bars_reflexive,
    first_clitic = here as lacks_clitics,
    is_compound,
    kinds[finite] = 'E' as has_etre,
    is_command,
    is_inverted,
    has_object,
    is_objectless
from with_held
