-- What `substitute --explain` returns. One row per sentence, substitute and part of its score, or one row
-- with the `problem` for a sentence that has no substitute.
select
    id,
    ranking.rank,
    substitute,
    ranking.score,
    evidence.feature,
    evidence.context,
    evidence.value,
    evidence.share,
    query_targets.lemma as target,
    query_targets.pos,
    answer_problem(query_targets.problem, ranking.rank, query_targets.lemma, query_targets.pos) as problem
from query_targets
left join ranking using (id)
left join evidence using (id, substitute)
