-- The gender and number that each target has: those that its form shows, or else those of the word that it
-- agrees with. One row per sentence. `word_kinds` explains the letters.
with sides as (
    select
        *,
        kinds[:here - 1] as kinds_before,
        kinds[here + 1:] as kinds_after,
        -- A spelling that the paradigm lacks (`clefs`, `Etats`) is read by its ending.
        case
            when pos = 'v' or list_contains(target.slots, target.spelling) then target.number
            else if(target.spelling != lemma and target.spelling[-1] in ('s', 'x'), 'p', 's')
        end as own_number
    from sentence_shapes
),

-- Where the target's noun phrase starts, and the subject of the auxiliary or linking verb before it.
-- Each is `here` if there is none.
phrases as (
    select
        *,
        match_start(
            kinds_before, '(?:(?:Qn?EX?|T|Y)?[DC]|YPD)9?(?:[RX]*[AKQ]9?[,&]?)*[RX]*$|9?(?:R*[AQ][,&]?)*$'
        ) as phrase_start,
        match_start(
            kinds_before,
            '(?:[SsZ]|T?[DC9]*A*[NM]+)(?:[,&]?R*[AK]|[PC]+[D9]*A*[NMZ]+|,[^,.]*,|,?[qw][^.,qwcEL]*[VK][^.,qwcS&]*)*'
            ',?w?n?[soly]*(?:Vi?[RX]*P?)?(?:[EHL]i?[RXT]*e?|s?Vi?)[RX]*(?:[AK][,&]R*)*$|[EHL]i[RX]*e?R*$'
        ) as subject_start,
        pos = 'a' and regexp_matches(kinds_after, '^(?:[,&]?R*A)*[NM]') and kinds_before not like '%N'
            as is_prenominal
    from sides
),

-- An adjective after a noun goes with the nearest noun or pronoun of its own number.
controllers as (
    select
        *,
        case
            when pos in ('n', 'r') or is_prenominal or kinds_before[-2:] in ('DX', 'DR') then phrase_start
            when pos = 'a' and kinds_before like '%P' then len(words) + 1
            when subject_start < here then subject_start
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

marks as (
    select
        *,
        if(pos = 'n', here, len(words)) as last_mark,
        coalesce(controller, here) as first_mark
    from controllers
)

select
    * exclude (controller, first_mark, last_mark, own_number),
    ltrim(
        if(pos = 'a', target.gender, '') || genders[first_mark:last_mark], '-'
    )[1] = 'f' as is_feminine,
    ltrim(
        if(pos = 'r' or pos = 'v', '', own_number) || numbers[first_mark:last_mark], '-'
    )[1] = 'p' as is_plural
from marks
