-- The tokens of each request that has a target. One row per token.
-- A target of one word has the lemma and part of speech that `query_targets` gives it.
-- @cte materialized
select
    id,
    token.position,
    token.start,
    token.stop,
    token.form,
    if(token.start = target.start and token.stop = target.stop, target.lemma, token.lemma) as lemma,
    if(token.start = target.start and token.stop = target.stop, target.pos, token.pos) as pos,
    tag,
    symbol,
    token.position between target.position and last_position as is_target
from request_tokens as token
inner join query_targets as target using (id)
where problem is null
