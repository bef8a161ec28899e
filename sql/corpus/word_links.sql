-- The triples seen from each of their two ends, sorted so that a word's rows lie together.
-- One row per word, relation, direction, other word and source. `is_head` says that `word` governs `other`.
-- @stored
with numbered as (
    select heads.word as head, relation, dependents.word as dependent, source, sum(loaded.freq) as freq
    from source_triples as loaded
    inner join words as heads on loaded.head = heads.lemma and loaded.head_pos = heads.pos
    inner join words as dependents
        on loaded.dependent = dependents.lemma and loaded.dependent_pos = dependents.pos
    group by all
)

select head as word, true as is_head, relation, dependent as other, source, freq::bigint as freq
from numbered
union all
select dependent, false, relation, head, source, freq::bigint
from numbered
order by word, is_head, relation
