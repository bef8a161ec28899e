-- Requests with the target located.
select id, regexp_replace(sentence, '\[([^\]]*)\]', '\1') as text, strpos(sentence, '[')::integer as start,
    (strpos(sentence, ']') - 2)::integer as stop, pos as asked_pos
from requests
