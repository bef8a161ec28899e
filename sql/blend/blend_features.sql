-- The evidence that the default method weighs, for the rows of `queries`. One row per sentence and candidate.
-- @view
-- @column substitute: A lemma that could replace the target.
-- @column origin: The lexicon that ties it most to the target; else second degree, or neighbour.
-- @column lexicons: How strongly the lexicons tie it to the target.
-- @column shared_synonyms: How strongly they tie it to the target through a third word.
-- @column own_list: 1 if a list of pairs that you loaded has it as the only synonym; less if it has several.
-- @column similarity: How far it and the target fill the same slots of the same words in the corpus.
-- @column connections: ln(1 + the number of words that the lexicons tie it to).
-- @column slot_fit: How often, beyond chance, the corpus has it in the target's own slots.
-- @column frame_fit: How readily it takes the target's relations and prepositions, whatever fills them.
-- @column sentence_fit: How well it and its synonyms go with the other words of the sentence.
-- @column entry: Its number among the words that the method may offer.
with filled as (
    select id, entry, sum(fit) as fit from slot_matches
    group by all
),

offered as (
    select * from sentence_offers
    left join filled using (id, entry)
)

select
    id,
    -- A `se` that the sentence has already stays there.
    if(is_reflexive, lemma, coalesce(pronominal, lemma)) as substitute,
    origin,
    lexicons,
    shared_synonyms,
    own_list,
    similarity,
    connections,
    coalesce(fit, 0) as slot_fit,
    coalesce(list_sum(list_select(slot_use, slots)), 0) as frame_fit,
    coalesce(array_inner_product(vector, gist), 0) as sentence_fit,
    entry
from offered
inner join substitute_profiles using (entry)
left join sentence_gists using (id)
-- `aider à porter` must not become `porter à porter`.
where list_contains(linked, word) is not true
