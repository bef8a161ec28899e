-- The words of the trees, in the shape of `tokens`. One row per word.
select id, sentence, position, start, stop, form, lemma, pos, tag
from conllu_trees
