-- The evidence of the default method for the rows of `queries`. One row per sentence and candidate.
-- @view
with filled as (
    select id, word, sum(strength) as strength from slot_matches
    group by all
)

select
    id,
    if(is_reflexive, lemma, coalesce(pronominal, lemma)) as substitute,
    origin,
    lexicons,
    shared_synonyms,
    coalesce(array_inner_product(vector, target_vector), 0) as similarity,
    ln(1 + freq) as frequency,
    coalesce(strength / sqrt(len(slots)), 0) as slot_fit,
    coalesce(list_sum(list_select(slot_use, slots)), 0) as frame_fit,
    coalesce(array_inner_product(vector, gist) / nullif(total_nearness, 0), 0) as sentence_fit,
    word, entry
from sentence_gists
inner join blend_offers using (target, pos)
inner join substitute_profiles using (entry)
left join filled using (id, word)
