-- The paper's ranking. It breaks ties at random; here they go by corpus frequency, then by lemma.
-- One row per sentence and candidate.
select
    id,
    (row_number() over (partition by id order by score desc, freq desc, candidate asc))::integer as rank,
    candidate as substitute,
    score,
    origin,
    informed
from compatibility
