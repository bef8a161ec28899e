-- What could tell a reader the target, were it blanked out. One row per sentence and clue.
-- `cue` is what is seen: a word as `lemma.pos`, the same after ~ as a mere topic, or a tagger's symbol.
-- `role` is where: 0 anywhere near, 1 to 7 from three words before to three after, then the target's slots.
-- Determiners are passed over, since they give away a gender that a substitute need not share.
with near as (
    select
        id,
        tokens.lemma as context,
        tokens.lemma || '.' || tokens.pos as word,
        tokens.pos != 'x' and tokens.lemma != targets.lemma as is_topic,
        symbol,
        tokens.position - targets.position as distance
    from query_tokens as tokens
    inner join query_targets as targets using (id)
    where not is_target and symbol != 'd' and abs(tokens.position - targets.position) <= 15
),

nearest as (
    select
        *,
        sign(distance) * row_number() over (partition by id, distance > 0 order by abs(distance)) as step
    from near
    where abs(distance) <= 6
)

select id, context, '~' || word as cue, 0 as role, 0.55 * pow(abs(distance), -0.35) as weight
from near
where is_topic
union all
select id, context, unnest(if(abs(step) < 3, [word, symbol], [word])), 4 + step, 0.4
from nearest
where abs(step) <= 3
union all
select
    id,
    lemma,
    unnest([lemma || '.' || pos, 'link']),
    8 + slot_number(if(lemma = 'se', 'se', relation), is_head),
    0.6
from query_links
