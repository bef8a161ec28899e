-- The places of the words that may change along with each target. One row per sentence.
with marked as (
    select
        *,
        -- @ is the target. B and M now also stand for adjectives and nouns of another gender or number.
        case when pos = 'n' then list_aggr(list_transform(words, lambda word, place: case
            when place = here then '@'
            when word.gender != if(is_feminine, 'm', 'f') and word.number != if(is_plural, 's', 'p')
                then word.kind
            when word.kind in ('A', 'K', 'e') then 'B'
            when word.kind = 'N' then 'M'
            else word.kind
        end), 'string_agg', '') end as shape,
        not is_compound and (slot <= 4 or contains(verb_group[first_clitic - group_start + 1:], 's')
            or contains(verb_group, 'l')) and not is_reflexive as bars_reflexive
    from verb_readings
)

select
    * exclude (shape),
    case
        when pos = 'n' then list_filter(
            range(greatest(phrase_start - 1, 1), len(words) + 1),
            lambda place: case
                when place < phrase_start then len(words[place].slots) = 8 and kinds[place] in ('P', 'q', 'c')
                when place < here then shape[place] != 'B'
                when contains('AKeVELHi', shape[place]) then regexp_matches(
                    shape[:place],
                    -- Adjectives next to the noun, after its complement, or in a relative clause.
                    '@(?:,?R*[AKB](?:[,&]?[RX]*[AKB])*)?(?:(?:[PC]+[D9]*[AB]*M+B*)+(?:,?R*[AK](?:[,&]?R*[AK])*)?)?'
                    '(?:,?wn?[sly]*(?:V|(?:[EL]|H(?:[RX]*e)?)(?:[RX]*e?[RX]*[AK](?:[,&]R*[AK])*)?)|'
                    'q(?:[Ss]|D?[AB]*[NM])n?[sly]*H[RX]*[eK])?$|'
                    -- The verb and the attribute of a subject.
                    '(?:^|[.,&qcR])T?[DC]9?[AR]*@(?:[,&]?R*[AKB]|[PC]+[D9]*[AB]*[NMZ]+|,[^,.]*,|'
                    '[qw][^.,qwcEL]*[VKB][^.,qwcS&]*)*n?[soly]*'
                    '(?:[VH]i?|(?:(?:Vi?[RX]*P?)?s?[EL]i?(?:[RX]*e)?|Hi?[RX]*e)(?:[RX]*[AK](?:[,&]?[RX]*[AK])*)?)$'
                ) and not regexp_matches(shape[place - 1:place + 1], '[,&]KD')
            end
        )
        when pos = 'v' then list_filter(
            range(greatest(group_start - 1, 1), here),
            lambda place: len(words[place].slots) > 4 and (place >= group_start or not has_pronoun)
            and (is_compound or finite = here) and not contains('DCR', kinds[place])
            or place = finite and is_compound
        )
        when len(words[here - 1].slots) > 4 then [here - 1]
        else []
    end as changing
from marked
