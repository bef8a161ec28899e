-- The places of the words that may change along with each target. One row per sentence.
-- For a noun, a later word changes if the kinds up to it match one of two patterns. They use the letters
-- of `word_kinds`, with @ for the target, and B and M for adjectives and nouns that disagree with it.
-- @define <attached>: @(?:,?<adjectives>)?(?:(?:[PC]+[D9]*[AB]*M+B*)+(?:,?<adjectives>)?)?(?:<relative>)?
-- @define <relative>: ,?wn?[sly]*<predicate>|q(?:[Ss]|D?[AB]*[NM])n?[sly]*H[RX]*[eK]
-- @define <subject>: (?:^|[.,&qcR])T?[DC]9?[ARQ]*@(?:<complement>)*n?[soly]*
-- @define <complement>: [,&]?R*[AKB]|[PC]+[D9]*[AB]*[NMZ]+|,[^,.]*,|[qw][^.,qwcEL]*[VKB][^.,qwcS&]*
-- @define <predicate>: (?:[VH]i?|(?:(?:Vi?[RX]*P?)?s?[EL]i?(?:[RX]*e)?|Hi?[RX]*e)(?:X*<adjectives>)?)
-- @define <adjectives>: [RX]*[AKB](?:[,&]?[RX]*[AKB])*
with marked as (
    select
        *,
        case when pos = 'n' then list_aggr(list_transform(words, lambda word, place: case
            when place = here then '@'
            when word.gender != if(is_feminine, 'm', 'f') and word.number != if(is_plural, 's', 'p')
                then word.kind
            when word.kind in ('A', 'K', 'e') then 'B'
            when word.kind = 'N' then 'M'
            else word.kind
        end), 'string_agg', '') end as marked_kinds
    from verb_voices
),

-- The article of `la plus belle` and the participle of `devient gênant` agree like adjectives,
-- and the participle of `, ouvert la porte` does not.
shapes as (
    select
        * exclude (marked_kinds),
        regexp_replace(
            regexp_replace(marked_kinds, '([@AEL]X?)D([RX]A(?:[^N]|$))|([EL][RX]*)I', '\1\3A\2', 'g'),
            '([,&])KD', '\1VD', 'g'
        ) as shape
    from marked
)

select
    * exclude (shape, controller, phrase_start, group_start, has_pronoun),
    case
        when pos = 'n' then list_filter(range(greatest(controller - 1, 1), len(words) + 1), lambda place: case
            when place < controller then contains('Pqc', kinds[place]) and len(words[place].slots) = 8
            when place < here then shape[place] != 'B' and not (is_plural and kinds[place] = 'E')
            else contains(if(is_plural, 'AKei', 'AKeiVELH'), shape[place])
                and regexp_matches(shape[:place], '<attached>$|<subject><predicate>$')
        end)
        when pos = 'v' and (is_compound or finite = here) then list_filter(
            range(greatest(group_start - 1 + has_pronoun::integer, 1), least(finite + 1, here)),
            lambda place: place = finite or contains('SnsoPqc', kinds[place]) and len(words[place].slots) > 4
        )
        -- The `toute` of `toute autre idée` is no adverb.
        when pos != 'v' and len(words[here - 1].slots) > 4
            and not (is_prenominal and phrase_start = here and kinds[here - 1] = 'R') then [here - 1]
        else []
    end as changing
from shapes
