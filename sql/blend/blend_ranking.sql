-- The default method's ranking. Ties go by lemma, which is the order of the entries.
-- One row per sentence and candidate.
select
    id,
    (row_number() over (partition by id order by score desc, entry asc))::integer as rank,
    substitute,
    score,
    origin,
    sentence_fit != 0 or slot_fit != 0 or cloze_fit != 0 as informed
from blend_scores
