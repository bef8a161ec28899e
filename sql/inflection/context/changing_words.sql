-- The places of the words that may change along with each target. One row per sentence.
-- A word outside a noun's own phrase changes if the sentence matches a pattern below. They use the letters
-- of `word_kinds`, with @ for the target, and B and M for adjectives and nouns that disagree with it.
-- `Fatiguée, la foule`, `où est passée la clé`, with ! before the word in question:
-- @define <preposed>: (?:^|[.cq])(?:E![Ke]|!A|![AK](?:[PC][^.,VHELS]*)?,)T?D[AR]*@
-- `une décision du tribunal prise hier`, `une veste qui est grande`, `la lettre que j'ai écrite`:
-- @define <attached>: @M?(?:,?<adjectives>)?(?:(?:[PC]+[D9]*[AB]*M+B*)+(?:,?<adjectives>)?)?(?:<relative>)?
-- @define <relative>: ,?P*W|,?wn?[sly]*<predicate>|q(?:[SsZ]|D?[AB]*[NM])n?[sly]*(?:H[RX]*[eK]|V<adjectives>)
-- `la porte du fond est restée ouverte`, `la voiture a dérapé et est tombée`:
-- @define <subject>: <opening>[ARQ]*@(?:<complement>)*n?[soly]*(?:[VHEL][^.qwcSNslo]*[&P]n?s?)?
-- @define <opening>: (?:(?:^|[.,&qcR])(?:T?[DC]9?|[9Q])|(?:^|[.,qc])PA)
-- @define <complement>: [,&]?R*[AKB]|R|&?[PC]+[D9]*[ABNMZ]+|,[^,.]*,|(?:[qwc]|P*W)[^.,qwc]*[VKBEH][^.,qwcS&]*
-- @define <predicate>: (?:[VH]i?|(?:<copula>)(?:X*&?<adjectives>)?|sVR*A(?:[,&]R*[AK])*)
-- @define <copula>: (?:Vi?[RX]*P?)?s?[EL]i?(?:[RX]*e)?|Hi?[RX]*e
-- `quelles raisons as-tu trouvées`:
-- @define <asked>: (?:^|[^P])QA*@[AB]*(?:D?[NM])?n?[sly]*Hi[RX]*K
-- @define <adjectives>: [RX]*[AKB](?:,?&?[RX]*[AKB])*
with marked as ( -- noqa: disable=PRS,LT01,LT02
    select
        *,
        case when pos = 'n' then list_aggr(list_transform(words, lambda word, place: case
            when place = here then '@'
            when word.construction = 'intransitive' and kinds[place - 1:place] = 'HK' then 'B'
            when word.gender != if(is_feminine, 'm', 'f') and word.number != if(is_plural, 's', 'p')
                then if(
                    word.kind = 'N' and place > here and word.slots is not null
                    and (place = here + 1 or contains('ELeRX', kinds[place - 1])), 'A', kinds[place]
                )
            when word.kind in ('A', 'K', 'e') then 'B'
            when word.kind in ('N', 'W') then 'M'
            else kinds[place]
        end), 'string_agg', '') end as marked_kinds
    from verb_voices
),

-- The article of `la plus belle` and the participle of `devient gênant` agree like adjectives.
-- A participle with an object of its own (`qu'il a pris le train`) does not.
shapes as (
    select
        * exclude (marked_kinds),
        regexp_replace(
            regexp_replace(
                marked_kinds, '([@AEL]X?)D([RX]A(?:[^N]|$))|([EL][RX]*)I|(@R*)I([,.&]|$)', '\1\3\4A\2\5', 'g'
            ),
            '([,&]|q[^@]*H[RX]*)K([Dq])', '\1B\2', 'g'
        ) as shape
    from marked
)

select
    * exclude (shape, controller, phrase_start, group_start, has_pronoun),
    case
        when pos = 'n' then list_filter(range(1, len(words) + 1), lambda place: case
            when place >= here
                then contains(if(is_plural, 'AKeiW', 'AKeiWVELH'), shape[place])
                and regexp_matches(shape[:place], '<attached>$|<subject><predicate>$|<asked>$')
            when place >= controller then shape[place] != 'B' and not (is_plural and kinds[place] = 'E')
            when contains('AKe', shape[place])
                then regexp_matches(shape[:place - 1] || '!' || shape[place:], '<preposed>')
            else place = controller - 1 and contains('Pqc', kinds[place]) and len(words[place].slots) = 8
        end)
        -- The auxiliary, and the words that elide.
        when pos = 'v' and (is_compound or finite = here) then list_filter(
            range(greatest(group_start - 1 + has_pronoun::integer, 1), least(finite + 1, here)),
            lambda place: place = finite or contains('SnsoPqc', kinds[place]) and len(words[place].slots) > 4
        )
        -- `tout` changes only before an adjective, and not in `toute autre idée`.
        when kinds[here - 1] = 'R' and (pos = 'r' or is_prenominal and not contains('DC', kinds[here - 2]))
            then []
        when pos != 'v' and len(words[here - 1].slots) > 4 then [here - 1]
        else []
    end as changing
from shapes
