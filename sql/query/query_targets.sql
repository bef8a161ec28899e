-- The target of each request.
select id, text, m.start, m.stop, position, form, lemma, pos, if(lemma is null, 'No target is marked.', null) as problem
from marked_requests as m left join (select * from query_tokens where is_target) as t using (id)
