-- How specific a context is to a synset (Gábor 2014, eq. 5).
-- One row per synset and context.
-- @view
select
    synset_words.synset,
    pair_weights.context_lemma as context,
    pair_weights.context_pos,
    round(sum(pair_weights.tfidf), 9) as spec
from synset_words
inner join words using (lemma, pos)
inner join pair_weights using (word)
group by all
