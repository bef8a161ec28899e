-- The words of each sentence that have a vector. One row per sentence and token.
-- The nearer a word is to the target, the more it weighs. The target itself weighs 0.
select
    id,
    tokens.lemma as context,
    is_target,
    if(is_target, 0, 1 / sqrt(abs(tokens.position - query_targets.position)))::float as nearness,
    vector,
    company
from query_tokens as tokens
inner join query_targets using (id)
inner join word_embeddings on tokens.lemma = word_embeddings.lemma and tokens.pos = word_embeddings.pos
