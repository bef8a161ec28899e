-- Why a sentence has no answer, or null if it has one.
-- @function (sentence_problem, answer_rank, target_lemma, target_pos)
select
    case
        when sentence_problem is not null then sentence_problem
        when
            answer_rank is null
            then concat('No substitute is known for ', target_lemma, '.', target_pos, '.')
    end
