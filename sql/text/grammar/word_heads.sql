-- The grammar, part 2: where each word's head is, in tokens from it. One row per word that can have one.
-- The first pattern that matches wins. `rival` is a second candidate, which `word_relations` weighs.
-- `marker` is where the word's preposition or conjunction is. The letters are those of `sentence_roles`.
-- @define <noun>: [NSZJEOQC][m9"AFRT]*
-- @define <verb>: [VWBEIUGK]
-- @define <before>: [da9"]*
-- @define <after>: [m9"AFRT]*
-- @define <adverbs>: [RTni]*
-- @define <breaks>: VWBEIUGKhequw.
-- @define <no clause>: [^VWBEhequw.]*
-- @define <relative>: [qw][^VWBE]*[VWBE][^VWBEhequw.]*
-- @define <next verb>: [^VWBEquw.]*[VWBE]
select
    * exclude (behind, ahead),
    case
        when role in ('O', 'Q', 'U')
            then coalesce(
                    head_behind(behind, 'S<no clause>e<adverbs>[po]<before>$'),
                    head_behind(
                        behind,
                        '(?:(?:<noun>(?::[^:]*:)?|T)o|(?:<verb><adverbs>|<noun>)[po]+)[RT]?<before>[ncxR]*$'
                    ),
                    head_behind(behind, '<verb>[^<breaks>]*$'),
                    if(role = 'O', null, head_ahead(ahead, '^<next verb>'))
                )
        when role = 'a' then head_ahead(ahead, '^<before>[NSZJEOQC]')
        when role in ('R', 'T', 'n')
            then coalesce(
                    head_ahead(ahead, '^T?[AFBK]'),
                    if(role = 'T', head_ahead(ahead, '^R'), null),
                    head_behind(behind, '[VWIUG]<adverbs>$'),
                    head_ahead(ahead, '^[RTnicxhegf]*(?:<verb>|<before>E)'),
                    if(role = 'R', head_ahead(ahead, '^[po]?<before>[NOQC]'), null),
                    head_behind(behind, '<verb>[^<breaks>,:&]*$'),
                    head_ahead(ahead, '^<next verb>')
                )
        when role in ('A', 'K', 'G')
            then coalesce(
                    head_behind(behind, '(?:[VWIUGK]<adverbs>p?|[KW][^<breaks>]*&[RT]*)$'),
                    head_behind(behind, '<noun>(?::[^:]*:)?,?[RTcx]*$'),
                    head_behind(behind, '<verb>[^<breaks>]*p[cx]*$')
                )
        when role in ('J', 'Z') then head_behind(behind, '[VIUG][^VIUG]*$')
        when role = 'S'
            then head_ahead(ahead, '^<no clause>(?:<relative>)?(?:[he][^VWBE.&quw]*)?[VWBE]')
        when role = 'I' then head_behind(behind, '(?:[IU][^<breaks>]*&[cxR]*|<verb>[^<breaks>:&]*)$')
        when role = 'm' then head_behind(behind, '[NSZJEOQC][mA"]*$')
        when role = 'F' then head_behind(behind, '[AB][,&FRT]*$')
        when role = 'C'
            then coalesce(
                    head_behind(behind, '(?:O[^<breaks>O]*[&,]R?o|Q[^<breaks>Q]*&R?p[po]*)<before>$'),
                    head_behind(behind, '<noun>(?:(?:,<before>[NC]<after>)+[,&]<before>|,<before>|,?&a*)$'),
                    head_behind(behind, '[SJEQ][^<breaks>SJQ]*&R?<before>$'),
                    head_behind(behind, '<noun>,?&R?<before>$')
                )
        when role = 'x' then head_ahead(ahead, '^[cihegfRT]*[VWIUG]')
        -- A clause hangs from its relative pronoun's noun, from the verb before it, or from the main clause.
        else
            coalesce(
                head_behind(behind, '<noun>K?,?[po]?[qw][^VWBEquw]*$'),
                head_behind(behind, '[VWBEIU]<adverbs>[po]?[ncx]*[fg]<adverbs><before>$'),
                head_behind(behind, '[VWBEIUG][^VWBEIUG.]*u[^VWBEqw]*$'),
                head_behind(behind, '[VWBE][^VWBE.]*&[^VWBEqw]*$'),
                if(regexp_matches(behind, 'u[^VWBE]*$'), head_ahead(ahead, '^[^VWBE.]*,<next verb>'), null)
            )
    end as distance,
    case
        when role in ('Q', 'U') then head_behind(behind, '<verb>[^<breaks>:]*$')
        when role in 'AKGVW' then head_behind(behind, '<noun>[po]<before>[OQ]<after>,?(?:q[ncxhef]*)?[RT]*$')
    end as rival,
    case
        when role in ('O', 'Q', 'U') then head_behind(behind, '[po][^po]*$')
        when role in 'CFIGK' then head_behind(behind, '(?:&R?[po]*<before>|[p&][RTncx]*)$')
        when role in 'VWBE' then head_behind(behind, '(?:[po][ncxR]*[fg][RTda]*|[u&][^VWBEUu&qw]*)$')
    end as marker
from placed_roles
