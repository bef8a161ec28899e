-- The stretch of each sentence that may change, word by word. One row per sentence.
-- There are four *variants*: masculine, feminine and the two plurals; or around a verb, with avoir,
-- with être and pronominal. `pieces` has, for each word and the space after it, these four before a
-- consonant and then before a vowel.
with stretches as ( -- noqa: disable=PRS,LT01,LT02
    select
        *,
        least(changing[1], here, if(not bars_reflexive, first_clitic, null)) as first_place,
        greatest(changing[-1], here) as last_place,
        if(contains(text, '’') and not contains(text[:target.start][-12:], ''''), '’', '''') as apostrophe
    from changing_words
),

described as (
    select
        *,
        list_transform(words[first_place:last_place], lambda word, step: struct_pack(
            form := word.form,
            spelling := word.spelling,
            gap := case
                when first_place + step > last_place then ''
                else text[word.stop + 1:words[first_place + step].start - 1]
            end,
            slots := if(list_contains(changing, first_place + step - 1), word.slots, []),
            -- The `de` that `de la` has taken in, and the `en` of `s'en aller`.
            is_dropped := word.stop >= words[first_place + step].start
            or word.spelling = 'en' and lemma = 'aller' and is_reflexive,
            is_first_clitic := first_place + step - 1 = first_clitic and not bars_reflexive
        )) as stretch
    from stretches
)

select
    * exclude (stretch, changing),
    list_transform(stretch, lambda word: list_transform(
        list_transform(
            list_transform(
                range(8),
                lambda variant: coalesce(word.slots[variant + 1], word.slots[variant % 4 + 1], word.spelling)
            ),
            lambda choice, variant: case
                when word.is_first_clitic is not true then choice
                when is_reflexive then if(variant % 4 = 3, choice, '')
                when variant % 4 = 3 then reflexive_pronoun(person, contains('aeéêy', choice[1])) || choice
                else choice
            end
        ),
        lambda choice: case
            when word.is_dropped then ''
            when choice = word.spelling then word.form || word.gap
            else cased_like(replace(choice, '''', apostrophe), word.form) || case
                    when choice[-1] in ('', '''') then ltrim(word.gap)
                    when word.spelling[-1] = '''' then ' ' || ltrim(word.gap)
                    else word.gap
                end
        end
    )) as pieces
from described
