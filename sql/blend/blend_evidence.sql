-- Which feature, and which word of each sentence of `queries`, gave which part of each score of the default
-- method. One row per sentence, substitute, feature and context word.
-- @view
-- @column substitute: A lemma that could replace the target.
-- @column feature: The column of `blend_features`.
-- @column context: The word of the sentence behind this part; null where there is none.
-- @column value: The feature's value, or this word's part of it.
-- @column share: value × the feature's weight. A substitute's shares sum to its score.
with explained as materialized (
    select * from explained_scores
),

parts as (
    select id, substitute, feature, null as context, value
    from (
        select id, substitute, lexicons, shared_synonyms, own_list, similarity, connections, frequency
        from explained
    )
    unpivot (value for feature in (columns(* exclude (id, substitute))))
    union all
    select id, substitute, 'slot_fit', context, fit
    from explained
    inner join slot_matches using (id, entry)
    union all
    select id, substitute, 'cloze_fit', context, list_inner_product(filler, term) * blank_scale
    from explained
    inner join substitute_profiles using (entry)
    inner join cloze_terms using (id)
    inner join sentence_gists using (id)
    union all
    select id, substitute, 'sentence_fit', context, weight * array_inner_product(vector, company)
    from explained
    inner join substitute_profiles using (entry)
    inner join context_words using (id)
)

select id, substitute, feature, context, round(sum(value), 6) as value, round(sum(value * weight), 6) as share
from parts
inner join blend_weights using (feature)
where parts.value != 0
group by all
