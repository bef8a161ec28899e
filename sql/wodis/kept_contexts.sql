-- The 200 contexts of highest spec for each sense (Gábor 2014, 4.2), on context numbers.
-- One row per target, sense and context. Words are numbered by lemma, then part of speech: so go ties.
with best as (
    select target, pos, sense, min({ 'minus_spec': -spec, 'context': context }, setting('top_contexts')::integer) as kept
    from sense_weights
    group by all
)

select
    target,
    pos,
    sense,
    unnest(kept).context as context,
    -unnest(kept).minus_spec as spec,
    generate_subscripts(kept, 1) as rank
from best
