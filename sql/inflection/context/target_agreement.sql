-- The gender and number of each target: those that its form shows, or else those of the word that it
-- agrees with. For a verb they are its subject's. One row per sentence. `word_kinds` explains the letters.
-- @define <determiner>: (?:(?:Qn?EX?|QHe|T)?[DC]|YC|YPD)9?
-- @define <subject>: (?:[SsZ]|T?[DC9Q]*A*[NM]+)
-- @define <complement>: [,&]?R*[AK]|[RM9]|&?[PC]+[D9]*[ANMZ9]+|<aside>
-- @define <aside>: ,[^,.]*,|[(][^(]*[(]|,?[qwc][^.,qwc]*[VKEH][^.,qwcS&]*
-- @define <verb>: ,?w?n?[soly]*(?:Vi?[RX]*P?)?(?:[EHL]i?[RXT]*e?|s?Vi?)
with phrases as (
    select
        *,
        -- Where the target's noun phrase starts, and the subject of the verb before it; `here` if nowhere.
        match_start(kinds[:here - 1], '<determiner>(?:[RX]*[AKQ]9?[,&]?)*[RX]*$|9?(?:R*[AQ](?:[,&]R*A)*)*$')
            as phrase_start,
        case when pos in ('a', 'v') then match_start(
                    kinds[:here - (target.kind != 'V')::integer],
                    '<subject>(?:<complement>)*<verb>[RX]*(?:[AK][,&]R*)*$|[EHL]i[RX]*e?R*$'
                )
        end as subject_start,
        pos = 'a' and regexp_matches(kinds[here - 1:], '^[^N]?A(?:[,&]?R*A)*[NM]') as is_prenominal,
        case
            -- Acronyms and units show no number.
            when pos in ('v', 'r') or pos = 'n' and not regexp_matches(target.form, '[^A-Z]|S$') then '-'
            when kinds[here - 1] = '9' and length(target.form) <= 2 then '-'
            when list_contains(target.slots, target.spelling) then target.number
            -- A spelling that the paradigm lacks (`clefs`, `Etats`) is read by its ending.
            when target.spelling != lemma and target.spelling[-1] in ('s', 'x') then 'p'
            else 's'
        end as own_number
    from sentence_shapes
),

controllers as (
    select
        *,
        case
            when pos = 'n' and kinds[phrase_start - 1:phrase_start] in ('NA', 'NR') then here
            when pos in ('n', 'r') or is_prenominal or kinds[here - 2:here - 1] in ('DX', 'DR')
                then phrase_start
            when subject_start < here then subject_start
            when pos = 'a' and kinds[here - 1] = 'P' then null
            -- After a noun, an adjective goes with the nearest noun or pronoun of its own number.
            else match_start(
                    list_aggr(list_transform(
                        words[:here - 1],
                        lambda word: if(word.number || own_number in ('sp', 'ps'), '-', word.kind)
                    ), 'string_agg', ''),
                    '(?:[DC]?A*N|[SZo])[^NSZo]*$'
                )
        end as controller
    from phrases
),

-- The first word that shows a gender, from the controller on, gives it; and so for the number.
spans as (
    select
        *, if(pos != 'n' and (is_prenominal or controller = here), -1, here) as last_mark,
        -- A determiner outweighs the lexicon: `la tour`, `la ministre`.
        pos = 'a' or pos = 'n' and not contains('DCTQY', kinds[controller]) as trusts_form
    from controllers
)

select
    * exclude (subject_start, own_number, last_mark, trusts_form, genders, numbers),
    ltrim(concat(if(trusts_form, target.gender, ''), genders[controller:last_mark]), '-')[1]
    = 'f' as is_feminine,
    ltrim(concat(own_number, numbers[controller:last_mark]), '-')[1] = 'p' as is_plural
from spans
