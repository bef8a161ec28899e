-- How specific a context is to a synset (Gábor 2014, eq. 5).
-- One row per synset and context.
-- @view
select
    synset_words.synset,
    tfidf.context,
    tfidf.context_pos,
    round(sum(tfidf.tfidf), 9) as spec
from synset_words
inner join tfidf using (lemma, pos)
group by all
