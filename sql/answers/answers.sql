-- What `substitute` returns. One row per sentence and substitute, or one row with the `problem`
-- for a sentence that has none.
select
    id,
    ranked.rank,
    ranked.substitute,
    ranked.inflected,
    ranked.rewritten,
    ranked.score,
    ranked.origin,
    ranked.informed,
    query_targets.lemma as target,
    query_targets.pos,
    answer_problem(query_targets.problem, ranked.rank, query_targets.lemma, query_targets.pos) as problem
from query_targets
left join inflected_ranking as ranked using (id)
