-- The candidates of each sentence's target. One row per sentence and candidate entry.
select id, entry, origin, lexicons, shared_synonyms, own_list, similarity
from query_targets
inner join blend_offers on query_targets.lemma = blend_offers.target and query_targets.pos = blend_offers.pos
