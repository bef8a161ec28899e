-- The sentence vector (Gábor 2014, 4.3), on context numbers: the dimensions of the target's space whose
-- word is in the sentence. The token being replaced does not count. One row per sentence and context.
-- @bind targets: select distinct lemma as target, pos, word from query_targets
--   left join words using (lemma, pos)
--   anti join ready_profiles on query_targets.lemma = ready_profiles.target
--   and query_targets.pos = ready_profiles.pos
--   where problem is null
-- @bind vector_cells: select * from sentence_cells
with present as (
    select id, list(word) as contexts
    from query_tokens
    inner join words using (lemma, pos)
    where not is_target
    group by id
),

matched as (
    select id, target, query_targets.pos, space, list_distinct(contexts) as contexts
    from query_targets
    inner join present using (id)
    inner join target_profiles
        on query_targets.lemma = target_profiles.target and query_targets.pos = target_profiles.pos
    where problem is null
)

select id, target, pos, unnest(list_filter(contexts, lambda word: list_contains(space, word))) as context
from matched
