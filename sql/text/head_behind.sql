-- How far back a head is, if the roles before a token end in this pattern, which starts at the head.
-- @function (roles_behind, behind_rule)
select nullif(-strlen(regexp_extract(roles_behind, grammar_pattern('(?:' || behind_rule || ')$'))), 0)
