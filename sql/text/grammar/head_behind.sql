-- How far back a head is, if the roles before a token match this pattern, which starts at the head.
-- @function (roles_behind, behind_rule)
select -strlen(regexp_extract_all(roles_behind, behind_rule)[1])
