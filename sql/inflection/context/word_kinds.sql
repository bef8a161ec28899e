-- What each nearby word is, and the gender and number that it shows. One row per sentence and word.
-- A kind is one letter, so that the build of a sentence can be matched by a regular expression:
--   N noun, M name, A adjective, R adverb, X negative adverb, 9 number, P preposition,
--   D determiner, C one fused with à or de, T tout, Q quel, Y `un` of `un des`,
--   V conjugated verb, I infinitive or present participle, K past participle,
--   H avoir, E être, L another linking verb, e the past participle of E or L,
--   S subject pronoun, i one after its verb, s me te se nous vous, o le la les, l lui leur, y y en,
--   Z another pronoun, n ne, w qui, q que, c another subordinator, & coordinator, `,` and `.` punctuation.
with with_slots as (
    select
        *,
        if(role = 'v', list_position(slots, spelling), null) as slot,
        if(role = 'v', slots[:4], slots) as agreeing
    from nearby_words
),

shown as (
    select
        *,
        list_has_any([spelling], [agreeing[1], agreeing[3], agreeing[5]]) as is_masculine,
        list_has_any([spelling], [agreeing[2], agreeing[4], agreeing[6]]) as is_feminine,
        list_has_any([spelling], [agreeing[1], agreeing[2], agreeing[5]]) as is_singular,
        list_has_any([spelling], [agreeing[3], agreeing[4]]) as is_plural,
        lemma in ('sembler', 'paraître', 'devenir', 'rester', 'demeurer', 'redevenir', 'avérer') as is_linking
    from with_slots
)

select
    id,
    text,
    distance,
    start,
    stop,
    form,
    spelling,
    lemma,
    pos,
    is_person,
    construction,
    case
        when spelling = 'été' and role != 'n' then 'e'
        when kind is not null then kind
        when role = 'v' then case
            when slot <= 4 then if(is_linking, 'e', 'K')
            when lemma = 'être' then 'E'
            when lemma = 'avoir' then 'H'
            when is_linking then 'L'
            when slot <= 6 then 'I'
            else 'V'
        end
        when role in ('n', 'a', 'r') then upper(role)
        when tag = 'PROPN' then 'M'
        when tag = 'ADP' then 'P'
        when tag = 'DET' then 'D'
        when tag = 'NUM' then '9'
        when tag = 'PRON' then 'Z'
        when tag = 'CCONJ' then '&'
        when tag = 'SCONJ' then 'c'
        else '.'
    end as kind,
    case
        when kind = 'o' then case spelling when 'le' then 'm' when 'la' then 'f' else '-' end
        when role = 'h' or len(slots) = 8 and kind != 'C' then '-'
        when is_masculine != is_feminine then if(is_masculine, 'm', 'f')
        else coalesce(gender, '-')
    end as gender,
    case
        when kind = 'Y' then '-'
        when role != 'h' and is_singular != is_plural then if(is_singular, 's', 'p')
        when tag = 'NUM' and spelling not in ('1', 'un', 'une') or spelling = 'les' then 'p'
        when person is not null then if(person > 3, 'p', 's')
        when slot > 6 then if((slot - 1) % 6 > 2, 'p', 's')
        else '-'
    end as number,
    -- Most singular verb forms serve for two persons, so only a pronoun tells the first or the second.
    coalesce(person, if(slot > 6 and (slot - 1) % 6 > 2, (slot - 1) % 6 + 1, null)) as person,
    slot between 13 and 24 as is_past,
    -- A conjugated verb has a singular and a plural, for a subject that only has the plural.
    case
        when distance = 0 then slots
        when slot > 6 then [spelling, spelling, slots[(slot + 5) // 6 * 6], slots[(slot + 5) // 6 * 6]]
        when role = 'h' or is_masculine or is_feminine then agreeing
    end as slots
from shown
