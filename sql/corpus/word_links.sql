-- The triples seen from each of their two ends, sorted so that a word's rows lie together.
-- One row per word, relation, direction, other word and source. `is_head` says that `word` governs `other`.
-- @stored
with numbered as (
    select head, relation, dependent, source, sum(freq) as freq
    from numbered_triples
    group by all
)

select head as word, true as is_head, relation, dependent as other, source, freq::bigint as freq
from numbered
union all
select dependent, false, relation, head, source, freq::bigint
from numbered
order by word, is_head, relation
