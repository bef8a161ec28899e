-- What each synset of a target offers (Gábor 2014, 3.1): its other words or, where it has none,
-- the words of its direct hypernyms. One row per target, synset and candidate.
-- @view
-- @stored
-- @column role: synonym or hypernym.
with synonyms as (
    select own.lemma as target, own.pos, own.synset, fellow.lemma as candidate
    from synset_words as own
    inner join synset_words as fellow on own.synset = fellow.synset and own.lemma != fellow.lemma
),

alone as (
    select lemma as target, pos, synset
    from synset_words
    anti join synonyms on synset_words.lemma = synonyms.target and synset_words.synset = synonyms.synset
)

select target, pos, synset, candidate, 'synonym' as role
from synonyms
union
select alone.target, alone.pos, alone.synset, above.lemma, 'hypernym'
from alone
inner join synset_relations on alone.synset = synset_relations.synset and relation = 'hypernym'
inner join synset_words as above on synset_relations.related = above.synset and alone.target != above.lemma
order by target, pos, synset, candidate
