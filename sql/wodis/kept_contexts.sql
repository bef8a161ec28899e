-- The 200 contexts of highest spec for each sense (Gábor 2014, 4.2), on context numbers.
-- One row per target, sense and context. Words are numbered by lemma, then part of speech: so go ties.
with best as (
    select target, pos, sense, min((-spec, context), setting('top_contexts')::integer) as kept
    from sense_weights
    group by all
)

select
    target,
    pos,
    sense,
    unnest(kept)[2] as context,
    -unnest(kept)[1] as spec,
    generate_subscripts(kept, 1) as rank
from best
