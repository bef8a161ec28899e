-- The other words of each sentence that have a vector. One row per sentence and token.
-- The more salient a word is, and the nearer to the target, the more it weighs.
-- A sentence's weights sum to 1.
with placed as (
    select
        id,
        tokens.lemma as context,
        salience / sqrt(abs(tokens.position - query_targets.position)) as nearness,
        company
    from query_tokens as tokens
    inner join query_targets using (id)
    inner join word_embeddings on tokens.lemma = word_embeddings.lemma and tokens.pos = word_embeddings.pos
    where not is_target
)

select id, context, nearness / sum(nearness) over (partition by id) as weight, company
from placed
