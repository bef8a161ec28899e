-- The evidence that the default method weighs, for the rows of `queries`. One row per sentence and candidate.
-- @view
-- @column substitute: A lemma that could replace the target.
-- @column origin: The lexicon that ties it most to the target; else second degree, or neighbour.
-- @column lexicons: How strongly the lexicons tie it to the target.
-- @column shared_synonyms: How strongly they tie it to the target through a third word.
-- @column own_list: 1 if a list of pairs that you loaded has it as the only synonym; less if it has several.
-- @column similarity: How far it and the target fill the same slots of the same words in the corpus.
-- @column connections: ln(1 + the number of words that the lexicons tie it to).
-- @column frequency: ln(1 + its count in the corpus).
-- @column slot_fit: How often, beyond chance, the corpus has it in the target's own slots.
-- @column sentence_fit: How well it and its synonyms go with the other words of the sentence.
-- @column cloze_fit: How likely the cloze vectors find it and its synonyms, were the target blanked out.
-- @column entry: Its number among the words that the method may offer.
with filled as (
    select id, entry, sum(fit) as fit from slot_matches
    group by all
    -- Always true: it tells DuckDB that this is the smaller side of its join.
    having sum(fit) > 0
),

frames as (
    select id, list(word) as linked, bool_or(is_reflexive) as is_reflexive from target_slots
    group by id
),

profiled as (
    select sentence_offers.*, lemma, word, pronominal, connections, frequency, vector, filler
    from sentence_offers
    inner join substitute_profiles using (entry)
),

-- The vectors go no further than this, as each step would copy them.
judged as materialized (
    select
        * exclude (vector, filler, gist, blank, blank_scale),
        coalesce(array_inner_product(vector, gist), 0) as sentence_fit,
        coalesce(array_inner_product(filler, blank) * blank_scale, 0) as cloze_fit
    from profiled
    left join sentence_gists using (id)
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
    frequency,
    coalesce(fit, 0) as slot_fit,
    sentence_fit,
    cloze_fit,
    entry
from judged
left join filled using (id, entry)
left join frames using (id)
-- `aider à porter` must not become `porter à porter`.
where list_contains(linked, word) is not true
