-- The places of the words that may change along with each target. One row per sentence.
-- A word outside a noun's own phrase changes if the `shape` of `noun_shapes` matches a pattern below.
-- @define <agreeing>: <attached>|<subject><predicate>|<asked>|<second>
-- `Fatiguée, la foule`, `où est passée la clé`, with ! before the word in question:
-- @define <preposed>: (?:<inversion>|(?:^|[.cq])(?:!A|![AK](?:[PC][^.,VHELS]*)?,))T?[D9][AR]*@
-- @define <inversion>: (?:^R?|[.cqW]|P[QZ][AB]*[NM]?)s?(?:E|He)R*![Ke]
-- `une décision du tribunal prise hier`, `une veste qui est grande`, `la lettre que j'ai écrite`:
-- @define <attached>: @M*(?:,?<adjectives>)?(?:(?:<other_noun>)+(?:,?<adjectives>)?)?(?:<relative>)?
-- @define <other_noun>: [PC]+[D9]*[AB]*[M9]+B*
-- @define <relative>: (?:PN)?(?:,?P*W|,?wn?[sly]*<predicate>|q<object>)
-- @define <object>: (?:[SsZ]|D?[AB]*[NM])n?[sly]*(?:H[RX]*[eK]|V<adjectives>)
-- `la porte du fond est restée ouverte`, `la voiture a dérapé et est tombée`:
-- @define <subject>: <opening>[AR]*@(?:<complement>|<aside>)*n?[soly]*(?:[VHEL][^.qwcSNslo]*[&P]n?s?)?
-- @define <opening>: (?:(?:^|[^PCVKIHELeT])(?:T?D9?|Q)|(?:^|[.,&qcR])(?:T?C9?|9)|(?:^|[.,qc])PA)
-- @define <complement>: [,&]?R*[AKB]|[RNM9]|&?[PC]+[D9]*[ABNMZ9]+
-- @define <aside>: ,[^,.]*,|[(][^(]*[(]|(?:[qwc]|P*W)[^.,qwc]*[VKBEH][^.,qwcS&]*
-- @define <predicate>: (?:[VH]i?|(?:<copula>)(?:X*&?<adjectives>)?|sVR*A(?:[,&]R*[AK])*)
-- @define <copula>: (?:Vi?[RX]*P?)?s?[EL]i?(?:[RX]*e)?|Hi?(?:[RX]|P[RNA])*e
-- @define <adjectives>: [RX]*[AKB](?:,?&?[RX]*[AKB])*
-- `quelles raisons as-tu trouvées`:
-- @define <asked>: (?:^|[^P])QA*@[AB]*(?:D?[NM])?n?[sly]*Hj[RX]*K
-- `une série produite en France et diffusée hier`:
-- @define <second>: @[A,R]*K[^.VHELSqwc]*&R*K
select
    * exclude (shape, controller, phrase_start, group_start, has_pronoun),
    case
        when pos = 'n'
            then list_filter(range(1, len(words) + 1), lambda place: case
                    when place >= here
                        then contains(if(is_plural, 'AKeiW', 'AKeiWVELH'), shape[place])
                            and regexp_matches(shape[:place], '(?:<agreeing>)$')
                            and not regexp_matches(shape[:place], 'H[RXiPNA]*e$')
                    when
                        place >= controller
                        then shape[place] != 'B' and not (is_plural and kinds[place] = 'E')
                    when contains('AKe', shape[place])
                        then regexp_matches(shape[:place - 1] || '!' || shape[place:], '<preposed>')
                    else place = controller - 1
                        and contains('Pqc', kinds[place])
                        and len(words[place].slots) = 8
                end)
        -- The auxiliary, and the words that elide.
        when pos = 'v' and (is_compound or finite = here)
            then list_filter(
                    range(greatest(group_start - 1 + has_pronoun::integer, 1), least(finite + 1, here)),
                    lambda place: place = finite
                    or contains('SnsoPqc', kinds[place]) and len(words[place].slots) > 4
                )
        -- `tout` changes only before an adjective, and not in `toute autre idée`.
        when kinds[here - 1] = 'R' and (pos = 'r' or is_prenominal and not contains('DC', kinds[here - 2]))
            then []
        when pos != 'v' and len(words[here - 1].slots) > 4 and kinds[here - 1] != 'A' then [here - 1]
        else []
    end as changing
from noun_shapes
