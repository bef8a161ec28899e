-- The grammar, part 2: where each word's head may be, in tokens from it. One row per word that can have one.
-- The first pattern that matches wins. `rival` is a second candidate, which `attached_words` weighs.
with placed as (
    select
        * exclude (roles),
        unnest(range(1, len(words) + 1)) as place,
        unnest(string_split(roles, '')) as role,
        unnest(words) as word,
        roles
    from sentence_roles
),

surrounded as (
    select *, roles[greatest(place - 40, 1):place - 1] as behind, roles[place + 1:place + 40] as ahead
    from placed
    where word.pos != 'x' or role = 'x'
)

select
    * exclude (ahead),
    case
        when role in ('O', 'Q', 'I') then coalesce(
            head_behind(behind, '(?:[<verb>]<adverbs>|[<noun>]<after>o|[<noun>][m9"]*p|[AF]p)[po]*T?<before>[ncxR]*'),
            head_behind(behind, '[<verb>][^<verb><stop>]*'),
            head_ahead(ahead, '[^VWBEquw.]*[VWBE]')
        )
        when role = 'a' and word.pos = 'r' then 1
        when role = 'a' then head_ahead(ahead, '<before>[<noun>]')
        when role in ('R', 'T', 'n') then coalesce(
            if(role = 'T', head_ahead(ahead, '[RAFBK]'), head_ahead(ahead, '[AFBK]')),
            head_behind(behind, '[VWIG]<adverbs>'),
            head_ahead(ahead, '[RTnicxhegf]*(?:[<verb>]|<before>E)'),
            head_behind(behind, '[<verb>][^<verb><stop>,:&]*'),
            head_ahead(ahead, '[^VWBEquw.]*[VWBE]')
        )
        when role in ('A', 'K', 'G') then coalesce(
            head_behind(behind, '[VWIGK]<adverbs>p?'),
            head_behind(behind, '[KW][^<verb><stop>]*&[RT]*'),
            head_behind(behind, '[<noun>]<after>(?::[^:]*:)?,?[RTcx]*'),
            head_behind(behind, '[<verb>][^<verb><stop>]*p[cx]*')
        )
        when role = 'F' then head_behind(behind, '[AB][,&FRT]*')
        when role = 'J' or role = 'Z' then head_behind(behind, '[VIG][^VIG]*')
        when role = 'S' then head_ahead(ahead, '[^<stop>]*(?:[qw][^VWBE]*[VWBE][^<stop>]*)?(?:[he][^VWBE.]*)?[VWBE]')
        when role = 'm' then head_behind(behind, '[<noun>][mA"]*')
        when role = 'C' then coalesce(
            head_behind(behind, 'O[^<verb><stop>OC]*&R?o<before>|Q[^<verb><stop>QC]*&R?p[po]*<before>'),
            head_behind(behind, '[<noun>]<after>(?:,<before>N<after>)*,?&a*'),
            head_behind(behind, '[SJEQ][^<verb><stop>SJQ]*&R?<before>'),
            head_behind(behind, '[<noun>]<after>,?&R?<before>')
        )
        when role = 'N' then head_behind(behind, '[<noun>]<after>(?:,<before>N<after>)*[,:]<before>')
        when role = 'x' then head_ahead(ahead, '[cihegfRT]*[VWIG]')
        when role in ('V', 'W', 'B', 'E') then coalesce(
            head_behind(behind, '[<noun>]<after>,?p?[qw][^VWBEquw]*'),
            head_behind(behind, '[VWBEI]<adverbs>[po]?[ncx]*[fg]<adverbs><before>'),
            head_behind(behind, '[VWBEI][^VWBEIu.]*u[^VWBEqw]*'),
            head_behind(behind, '[VWBE][^VWBE.]*(?:&[^VWBEqw]*|,[ncxheRT]*)'),
            if(regexp_matches(behind, 'u[^VWBE]*$'), head_ahead(ahead, '[^VWBE.]*,[^VWBEquw.]*[VWBE]'), null)
        )
    end as distance,
    case
        when role in ('O', 'Q', 'I') then head_behind(behind, '[<verb>][^<verb><stop>:]*')
        when role in ('A', 'K') then head_behind(behind, '[<noun>]<after>[po]<before>[OQ]<after>,?[RT]*')
    end as rival
from surrounded
