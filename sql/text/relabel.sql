-- Applies a rule of `sentence_roles` all along a sentence.
-- @function (old_roles, relabel_rule, new_roles)
select regexp_replace(old_roles, grammar_pattern(relabel_rule), new_roles, 'g')
