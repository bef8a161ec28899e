-- What is asked. One row per sentence. The commands bind it to their own rows, which may name the
-- target apart from the sentence and give its part of speech.
select
    id,
    sentence,
    null::varchar as target,
    null::varchar as pos
from queries
