-- For a target that is a noun, the kinds of the words around it as its agreement sees them.
-- One row per sentence. The letters are those of `word_kinds`, with @ for the target, B and M for adjectives
-- and nouns that do not agree with it, and j for an inverted pronoun that stands for something else.
-- The article of `la plus belle` and the participle of `devient gênant` agree like adjectives:
-- @define <article>: ([@A]|[EL]X?)D([RX]+[AK](?:[^N]|$))|([EL]X?)D(A[^AN&,])
-- @define <participle>: ([EL][RX]*)I|(@R*|@[AK,]+&R*)I([,.&]|$)
-- These do not agree: `qu'il a pris le train`, `a sans doute permis`, `, premier port`:
-- @define <unrelated>: ([,&]|q[^@]*H[RX]*)K([Dq])|(H[RX]*[PC][D9A]*@[RX]*)K|(@.*[,&]R*)A([NM])
with marked as ( -- noqa: disable=PRS,LT01,LT02
    select
        *,
        case when pos = 'n' then list_aggr(list_transform(words, lambda word, place: case
            when place = here then '@'
            when word.kind = 'i' and kinds[controller] = 'Q' then 'j'
            when word.gender = if(is_feminine, 'm', 'f') or word.number = if(is_plural, 's', 'p')
                or word.construction = 'intransitive' and kinds[place - 1:place] = 'HK'
                -- An adjective that can agree with the noun just before it does so.
                or place > here + 1 and kinds[place - 1:place] in ('MA', 'NA')
                and words[place - 1].gender || word.gender not in ('mf', 'fm')
                and words[place - 1].number || word.number not in ('sp', 'ps')
                then translate(kinds[place], 'AKeNW', 'BBBMM')
            -- Whatever their tags, these are adjectives: `un ton sec`, `il est plein`, `tout neuf`, `tel que`.
            when place > here and word.slots is not null and (
                word.kind = 'N' and (place = here + 1 or contains('ELeKRX', kinds[place - 1]))
                or regexp_matches(kinds[:place + 1], '[ELe][RX]*R[.,&P]$')
                or word.spelling like 'tout%' and contains('AK', kinds[place + 1])
                and not contains('aeéèêiouh', words[place + 1].spelling[1])
            ) or word.kind = 'Q' and word.spelling[1] = 't' then 'A'
            else kinds[place]
        end), 'string_agg', '') end as marked_kinds
    from verb_voices
)

select
    * exclude (marked_kinds),
    regexp_replace(
        regexp_replace(
            regexp_replace(marked_kinds, '<article>', '\1\3A\2\4', 'g'), '<participle>', '\1\2A\3', 'g'
        ),
        '<unrelated>', '\1\3\4B\2\5', 'g'
    ) as shape
from marked
