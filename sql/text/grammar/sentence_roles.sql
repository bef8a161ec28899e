-- The grammar, part 1: each token's role, as one letter. One row per sentence. The rules rewrite the string
-- of letters in turn (see `symbols` and `grammar_letter`), and keep its length. The roles that they bring:
--   a  adjective before its noun    m  noun set beside another     F  coordinated adjective
--   O  noun after `de`              Q  after another preposition   C  coordinated noun
--   S  subject                      Z  subject after its verb      J  object
--   B  adjective after `être`       E  noun after `être`           W  passive verb
--   U  infinitive after a preposition. V also marks the participle of a compound tense.
-- The calls are chained, which sqlfluff cannot parse: a CTE for each would add to every query's planning.
-- @define <before>: [da9"]*
-- @define <after>: [m9"AFRT]*
-- @define <adverbs>: [RTni]*
-- @define <aside>: ,[^,<clause>]{1,8},
-- @define <phrase>: [po]+[da9"]*[OQ][m9"AFRT]*
-- @define <clause>: VWBEhequw.
select
    * exclude (letters),
    -- noqa: disable=all
    letters
    -- Noun phrases. `le 3 mai` hangs from its number; in `pas de pain`, `de` is a determiner.
    .regexp_replace('[9A]Y', 'Nm', 'g')
    .replace('yo', 'Rd').replace('Lo', 'To').translate('YyL', 'NRR')
    .regexp_replace('(^|[^N])A("?9?N)', '\1a\2', 'g')
    .regexp_replace('([dpo]T?)A([,&]?T?a)', '\1a\2', 'g')
    .replace('Ta', 'aa').replace('a&a', 'aaa')
    .regexp_replace('([dpo]T?)[9A]([^Na9]|$)', '\1N\2', 'g')
    .regexp_replace('(NA*"?)N', '\1m', 'g').replace('mN', 'mm')
    .regexp_replace('(p[poR]*<before>)N', '\1Q', 'g')
    .regexp_replace('(o[RT]?<before>)N', '\1O', 'g')
    -- Verb groups: `a vu`, `s'est vu`, `est venu`, `est vu`, `est grand`, `est un arbre`, `de voir`.
    .regexp_replace('((?:[hg]|xc?[ef])<adverbs>(?:<aside>|<phrase>|N)?<adverbs>"?)[Kk]', '\1V', 'g')
    .regexp_replace('([ef]<adverbs>)k', '\1V', 'g').replace('k', 'K')
    .regexp_replace('([ef]<adverbs>(?:<aside>|p<before>Q|N)?<adverbs>"?)K', '\1W', 'g')
    .regexp_replace('([ef]<adverbs>(?:<aside>)?<adverbs>"?)A', '\1B', 'g')
    .regexp_replace('([ef]<adverbs>(?:<aside>|<phrase>d)?<before>)N', '\1E', 'g')
    .regexp_replace('([po][ncxR]*)I', '\1U', 'g')
    -- Subjects that follow their verb (`, dit Jean.`), objects, then the other subjects.
    .regexp_replace('((?:\.|",)[cx]?j[da]*)N', '\1Z', 'g')
    .regexp_replace('((?:w[cx]*h?[Vj]|,[cx]?j)[da]*)N([mA]*(?:[.,:]|pG|$))', '\1Z\2', 'g')
    .replace('j', 'V')
    .regexp_replace('([VIUG]<adverbs>(?:(?:<phrase>){1,2}d|<aside>d|Ad)?<before>)N', '\1J', 'g')
    .regexp_replace(
        concat(
            'N((?:[^<clause>Ns,:]|(?:,<before>N<after>)*&<before>N|:[^<clause>:]*:)*',
            -- Asides and a relative clause may come between a subject and its verb.
            '(?:,[^<clause>s]*,)?(?:,?p?[qw][^VWBE]*[VWBE][^<clause>sN&]*)?[^<clause>Ns,:&]*[Vhe])'
        ),
        'S\1',
        'g'
    )
    -- Coordination.
    .regexp_replace('(&R?[po]*<before>)[NOQ]', '\1C', 'g')
    .regexp_replace('(,<before>)N(<after>(?:,<before>N<after>)*&<before>C)', '\1C\2', 'g')
    .regexp_replace('(O<after>,o<before>)O', '\1C', 'g')
    .regexp_replace('([AB][,&][RT]*)A', '\1F', 'g').replace('F&A', 'F&F') as roles
from sentence_words
