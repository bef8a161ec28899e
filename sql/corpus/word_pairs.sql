-- freq(c, w) of Gábor 2014, 3.2: how often two words are linked, in either direction, by any relation.
-- One row per ordered pair of words.
-- @stored
with unordered as (
    select
        least(heads.word, dependents.word) as one,
        greatest(heads.word, dependents.word) as other,
        sum(loaded.freq)::bigint as freq
    from source_triples as loaded
    inner join words as heads on loaded.head = heads.lemma and loaded.head_pos = heads.pos
    inner join words as dependents
        on loaded.dependent = dependents.lemma and loaded.dependent_pos = dependents.pos
    group by all
)

select one as word, other as context, freq
from unordered
union all
select other, one, freq
from unordered
where one != other
order by word, context
