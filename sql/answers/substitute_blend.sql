-- `substitute` for the default method alone. One row per substitute.
-- The parameters have long names because a macro's parameter hides any column of the same name.
-- @macro (given_sentence, given_target := null, given_pos := null, given_top := 10)
-- @bind requests: select 1::bigint as id, given_sentence::varchar as sentence,
--   given_target::varchar as target, given_pos::varchar as pos
-- @bind ranking: select * from blend_ranking where rank <= given_top
select * exclude (target, pos, problem)
from answers
where if(problem is null, true, error(problem))
