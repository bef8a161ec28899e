-- The tokens of each request that has a target. One row per token.
-- A target of one word has the lemma and part of speech that `query_targets` gives it.
select
    id,
    request_tokens.position,
    request_tokens.start,
    request_tokens.stop,
    request_tokens.form,
    if(request_tokens.position = last_position and last_position = query_targets.position, query_targets.lemma, request_tokens.lemma) as lemma,
    if(request_tokens.position = last_position and last_position = query_targets.position, query_targets.pos, request_tokens.pos) as pos,
    tag,
    symbol,
    request_tokens.position between query_targets.position and last_position as is_target
from request_tokens
inner join query_targets using (id)
where problem is null
