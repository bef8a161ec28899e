-- The tokens of each request.
-- @bind passages: select id, text from marked_requests
select id, position, tokens.start, tokens.stop, form, lemma,
    if(tokens.stop = m.stop, coalesce(asked_pos, pos), pos) as pos, tag, tokens.stop = m.stop as is_target
from tokens inner join marked_requests as m using (id)
