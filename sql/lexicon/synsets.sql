-- The wordnet's synsets, those with no French word included. One row per synset.
-- @view
-- @stored
-- @column label: Its first French words, its English words in brackets, then `<` and its hypernym.
-- @column english: Its words in the Princeton WordNet, where the source gives them.
-- @column gloss: Its definition, where the source gives one. The starter keeps none.
with declared as (
    select synset, min(pos) as pos, min(english) as english, min(gloss) as gloss
    from source_synsets
    group by synset
),

french as (
    select synset, min(pos) as pos, list_sort(list(lemma)) as lemmas
    from synset_words
    group by synset
),

named as (
    select
        synset,
        coalesce(declared.pos, french.pos) as pos,
        english,
        gloss,
        array_to_string(lemmas[:4], ', ') || if(len(lemmas) > 4, '…', '') as french_words,
        list_transform(string_split(english, ',')[:3], lambda word: trim(word)) as english_words,
        array_to_string(english_words, ', ') as english_names,
        -- WOLF has wrong words, so the English one is the surer name for a hypernym.
        coalesce(english_words[1], lemmas[1]) as short_name
    from declared
    full join french using (synset)
),

hypernyms as (
    select synset_relations.synset, min(named.short_name) as hypernym
    from synset_relations
    inner join named on synset_relations.related = named.synset
    where relation in ('hypernym', 'instance_hypernym')
    group by all
)

select
    synset,
    pos,
    concat_ws(' ', french_words, '[' || nullif(english_names, '') || ']', '< ' || hypernym) as label,
    gloss,
    english
from named
left join hypernyms using (synset)
order by synset
