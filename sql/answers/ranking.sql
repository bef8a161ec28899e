-- The substitutes that a method has kept. One row per sentence and substitute.
-- It is bound to `wodis_ranking` or `blend_ranking`, so that one set of models inflects for both.
-- @input
-- @column substitute: A lemma that could replace the target.
-- @column score: The method's score; higher is better.
-- @column origin: Where the candidate came from.
-- @column informed: Whether any word of the sentence bore on the ranking.
select
    null::bigint as id,
    null::integer as rank,
    null::varchar as substitute,
    null::double as score,
    null::varchar as origin,
    null::boolean as informed
where false
