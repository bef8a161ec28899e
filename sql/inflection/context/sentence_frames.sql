-- Each sentence around its target, written out for every kind of substitute. One row per sentence.
-- There are four *variants*: masculine, feminine and the two plurals; or for a verb, with avoir, with être
-- and pronominal. `openings` has these four before a consonant, then before a vowel; `closings` has the four.
with spans as (
    select
        *,
        least(
            changing[1], here, if(pos = 'v' and (is_reflexive or not bars_reflexive), first_clitic, null)
        ) as first_place,
        greatest(changing[-1], here) as last_place,
        if(contains(text, '’') and not contains(text[:target.start][-12:], ''''), '’', '''') as apostrophe
    from changing_words
),

-- Each word of the span in the eight variants, with what separates it from the next.
neighbours as (
    select
        *,
        list_transform(range(first_place, last_place + 1), lambda place: struct_pack(
            form := words[place].form,
            spelling := words[place].spelling,
            gap := if(place = last_place, '', text[words[place].stop + 1:words[place + 1].start - 1]),
            is_absorbed := words[place].stop >= words[place + 1].start,
            slots := if(place != here and list_contains(changing, place), words[place].slots, []),
            is_clitic := pos = 'v' and place = first_clitic and place < here and not bars_reflexive
        )) as span
    from spans
),

pieces as (
    select
        * exclude (span),
        list_transform(span, lambda word: list_transform(
            list_transform(
                list_transform(range(8), lambda variant: coalesce(
                    word.slots[variant + 1], word.slots[variant % 4 + 1], word.spelling
                )),
                lambda option, variant: case
                    when not word.is_clitic then option
                    when is_reflexive then if(variant % 4 = 3, option, '')
                    when variant % 4 = 3 then reflexive_pronoun(person, contains('aeéêy', option[1])) || option
                    else option
                end
            ),
            lambda option: case
                when word.is_absorbed then ''
                when option = word.spelling then word.form || word.gap
                else cased_like(replace(option, '''', apostrophe), word.form) || case
                    when option = '' or option like '%''' then ltrim(word.gap)
                    when word.spelling like '%''' then ' ' || ltrim(word.gap)
                    else word.gap
                end
            end
        )) as pieces
    from neighbours
)

select
    id,
    pos,
    text[:words[first_place].start - 1] as prefix,
    -- From right to left, each word is chosen by the sound after it. `b` and `a` stand in for the substitute.
    list_transform(list_reduce(
        list_reverse(pieces[:here - first_place]),
        lambda later, piece: list_transform(
            later, lambda rest, variant: piece[(variant - 1) % 4 + 1 + 4 * starts_with_vowel(rest)::integer] || rest
        ),
        ['b', 'b', 'b', 'b', 'a', 'a', 'a', 'a']
    ), lambda opening: opening[:-2]) as openings,
    target.form as model,
    case when last_place > here then list_transform(
        [1, 2, 3, 4],
        lambda variant: text[target.stop + 1:words[here + 1].start - 1] || list_aggr(
            list_transform(pieces[here - first_place + 2:], lambda piece: piece[variant]), 'string_agg', ''
        )
    ) end as closings,
    text[words[last_place].stop + 1:] as suffix,
    apostrophe,
    is_feminine,
    is_plural,
    is_person and is_feminine as is_woman,
    is_prenominal and starts_with_vowel(words[here + 1].spelling) and kinds[here + 1] != '&' as precedes_vowel,
    slot,
    person,
    is_reflexive,
    bars_reflexive,
    first_clitic = here as lacks_clitics,
    is_compound,
    kinds[finite] = 'E' as has_etre,
    is_command,
    is_inverted,
    has_object,
    -- A participle in -s shows no number.
    target.number = '-' as hides_number
from pieces
