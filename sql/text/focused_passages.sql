-- The passages, each with the word that a request is about, if any: the characters from `focus_start`
-- to `focus_stop`, or else any form of `focus_word`. `focus_weights` favours some of its classes.
select
    id,
    text,
    null::integer as focus_start,
    null::integer as focus_stop,
    null::varchar as focus_word,
    null::uhugeint as focus_weights
from passages
