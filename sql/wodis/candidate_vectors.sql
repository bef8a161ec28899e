-- Each candidate as a vector over its target's disambiguation space (Gábor 2014, Table 3).
-- One row per target, candidate and context, zeros included.
-- @view
-- @column count: How often the candidate and the context are linked.
-- @column relative: count over the candidate's frequency.
-- @column normalized: relative, less its mean over the candidate's vector, over sqrt(variance / dimensions).
-- @column contrastive: The same, with mean and variance taken across the candidates. Not in the paper.
select
    target,
    components.pos,
    candidate,
    words.lemma as context,
    words.pos as context_pos,
    count,
    relative,
    normalized,
    contrastive
from components
inner join words on components.context = words.word
