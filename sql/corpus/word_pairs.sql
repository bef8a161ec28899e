-- freq(c, w) of Gábor 2014, 3.2: how often two words are linked, in either direction, by any relation.
-- One row per ordered pair of words. A join on `pair` alone, unlike one on two columns, filters the scan.
-- @stored
with unordered as (
    select least(head, dependent) as one, greatest(head, dependent) as other, sum(freq)::bigint as freq
    from numbered_triples
    group by all
),

ordered as (
    select one as word, other as context, freq
    from unordered
    union all
    select other, one, freq
    from unordered
    where one != other
)

select word, context, freq, pair_number(word, context) as pair
from ordered
order by pair
