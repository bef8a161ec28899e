-- Why a sentence has no answer, or null if it has one.
-- @function (sentence_problem, answer_rank, target_lemma, target_pos)
select
    coalesce(
        sentence_problem,
        if(answer_rank is null, 'No substitute is known for ' || target_lemma || '.' || target_pos || '.', null)
    )
