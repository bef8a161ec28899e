-- How far on a head is, if the roles after a token start with this pattern, which ends at the head.
-- @function (roles_ahead, ahead_rule)
select nullif(strlen(regexp_extract(roles_ahead, grammar_pattern('^(?:' || ahead_rule || ')'))), 0)
