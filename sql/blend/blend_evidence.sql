-- The parts of each score.
select id, substitute, 'lexicons' as feature, null::varchar as context, lexicons::double as value, score as share from blend_scores
