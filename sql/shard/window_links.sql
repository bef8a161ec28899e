-- Bag-of-words contexts (Gábor 2014, 3.2), in the shape of `links`. One row per pair of nouns, verbs,
-- adjectives or adverbs of one sentence that are at most `window_distances` tokens apart.
-- The word that sorts first is the head, so that a pair is counted under one triple.
with content as materialized (
    select id, sentence, position, lemma, pos
    from tokens
    where pos != 'x'
),

reaches as (
    select content.*, position + distance as reached
    from content
    cross join window_distances
),

pairs as (
    select
        one.id,
        one.sentence,
        one.position,
        one.reached,
        one.lemma,
        one.pos,
        other.lemma as other_lemma,
        other.pos as other_pos,
        (one.lemma, one.pos) <= (other.lemma, other.pos) as is_first
    from reaches as one
    inner join content as other
        on one.id = other.id and one.sentence = other.sentence and one.reached = other.position
)

select
    id,
    sentence,
    if(is_first, position, reached) as head_position,
    'fenêtre' as relation,
    if(is_first, reached, position) as dependent_position,
    if(is_first, lemma, other_lemma) as head,
    if(is_first, pos, other_pos) as head_pos,
    if(is_first, other_lemma, lemma) as dependent,
    if(is_first, other_pos, pos) as dependent_pos
from pairs
