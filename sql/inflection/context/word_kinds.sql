-- What each nearby word is, and the gender and number that it shows. One row per sentence and word.
-- A kind is one letter, so that the build of a sentence can be matched by a regular expression:
--   N noun, M name, A adjective, R adverb, X negative adverb, 9 number, P preposition,
--   D determiner, C one fused with à or de, T tout, Q quel or tel, Y the `un` of `un des`,
--   V conjugated verb, I infinitive or present participle, K past participle,
--   H avoir, E être, L another linking verb, e the past participle of E or L,
--   S subject pronoun, i one after its verb, s me te se nous vous, o le la les, l lui leur, y y en,
--   Z another pronoun, n ne, w qui, W lequel, q que, c another subordinator, & coordinator,
--   `,` comma, `(` either bracket, `.` other punctuation.
with with_slots as (
    select
        *,
        case when role = 'v' then coalesce(
                    if(symbol = 'V', 6 + list_position(slots[7:], spelling), null),
                    list_position(slots, spelling)
                )
        end as slot,
        if(kind is null and role != 'a', slots[:4], slots) as agreeing
    from nearby_words
),

shown as (
    select
        *,
        spelling in (agreeing[1], agreeing[3], agreeing[5]) is true as is_masculine,
        spelling in (agreeing[2], agreeing[4], agreeing[6]) is true as is_feminine,
        spelling in (agreeing[1], agreeing[2], agreeing[5]) is true as is_singular,
        spelling in (agreeing[3], agreeing[4]) is true as is_plural,
        lemma in ('sembler', 'paraître', 'devenir', 'rester', 'demeurer', 'redevenir', 'avérer')
            as is_linking,
        -- Most singular verb forms serve for two persons, so only a pronoun tells the first or the second.
        coalesce(person, if(slot > 6 and (slot - 1) % 6 > 2, (slot - 1) % 6 + 1, null)) as shown_person
    from with_slots
)

select
    id, text, distance, start, stop, form, spelling, lemma, pos, is_person, construction,
    case
        when spelling = 'été' and role != 'n' then 'e'
        when spelling in ('(', ')') then '('
        when kind is not null then kind
        when role = 'v'
            then case
                    when slot <= 4 or slot is null and symbol = 'K' then if(is_linking, 'e', 'K')
                    when lemma = 'être' then 'E'
                    when lemma = 'avoir' then 'H'
                    when is_linking then 'L'
                    when slot <= 6 then 'I'
                    else 'V'
                end
        when
            distance > 0 and regexp_matches(lemma, '^(?:(?:lun|mar|mercre|jeu|vendre|same)di|dimanche|peu)$')
            then 'R'
        when role in ('n', 'a', 'r') then upper(role)
        else translate(symbol, 'dposiPuwxcz:', 'DPPSoZccsy..')
    end as kind,
    case
        when kind = 'o' then case spelling when 'le' then 'm' when 'la' then 'f' else '-' end
        when role = 'h' or shown_person is not null or slot > 4 then '-'
        when is_masculine != is_feminine then if(is_masculine, 'm', 'f')
        else coalesce(gender, '-')
    end as gender,
    case
        when shown_person is not null then if(shown_person > 3, 'p', 's')
        when kind in ('Y', 'P') or role = 'h' then '-'
        when spelling in ('les', 'nombreux', 'divers') or tag = 'NUM' and spelling != '1' then 'p'
        when is_singular != is_plural then if(is_singular, 's', 'p')
        else '-'
    end as number,
    shown_person as person,
    slot between 13 and 24 as is_past,
    case
        when distance = 0 then slots
        -- A verb has its plural ready, for a subject such as `les frais` that has no singular.
        when slot > 6 then [spelling, spelling, slots[(slot + 5) // 6 * 6], slots[(slot + 5) // 6 * 6]]
        when slot = 6 and lemma not in ('avoir', 'être') and not is_linking
            then [spelling, spelling || 'e', spelling || 's', spelling || 'es']
        when role in ('n', 'r') and kind is null then if(list_contains(slots[5:], spelling), slots[5:], null)
        when role = 'h' or is_masculine or is_feminine then agreeing
    end as slots
from shown
