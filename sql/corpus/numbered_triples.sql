-- The triples on word numbers, which are quicker to group and sort. One row per row of `source_triples`.
-- @stored
select heads.word as head, relation, dependents.word as dependent, source, loaded.freq
from source_triples as loaded
inner join words as heads on loaded.head = heads.lemma and loaded.head_pos = heads.pos
inner join
    words as dependents
    on loaded.dependent = dependents.lemma and loaded.dependent_pos = dependents.pos
