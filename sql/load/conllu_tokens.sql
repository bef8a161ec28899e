-- The words of the trees, in the shape of `tokens`. One row per word.
select
    id, sentence, position, start, stop, form, lemma, pos, tag,
    if(pos = 'x' and lemma = 'se', 'x', null) as symbol,
    null::varchar as expression,
    null::varchar as expression_pos
from conllu_trees
