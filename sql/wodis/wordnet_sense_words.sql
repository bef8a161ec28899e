-- The words that describe each wordnet sense: its candidates and, where there is only one, the words of
-- the synsets that it points to (lexical expansion, Gábor 2014, 4.1). One row per target, sense and word.
-- @stored
with offered as (
    -- A word that is a synonym in one merged synset and a hypernym in another is a synonym.
    select target, pos, sense, candidate as lemma, pos as lemma_pos, max(role) as role
    from sense_synsets
    inner join synset_candidates using (target, pos, synset)
    group by all
),

lone as (
    select target, pos, sense, min(lemma) as candidate
    from offered
    group by all
    having count(*) = 1
),

expansion as (
    select distinct target, lone.pos, sense, added.lemma, added.pos as lemma_pos, 'expansion' as role
    from lone
    inner join sense_synsets using (target, pos, sense)
    inner join synset_relations using (synset)
    inner join synset_words as added on synset_relations.related = added.synset
    where
        list_contains(string_split(setting('expansion_relations'), ' '), relation)
        and not (added.pos = lone.pos and added.lemma in (lone.target, lone.candidate))
),

described as (
    select * from offered
    union all
    select * from expansion
)

select described.*, words.word, coalesce(words.freq, 0) as freq
from described
left join words on described.lemma = words.lemma and described.lemma_pos = words.pos
order by target, described.pos, sense, described.lemma
