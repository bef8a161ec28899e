-- How far on a head is, if the roles after a token match this pattern, which ends at the head.
-- @function (roles_ahead, ahead_rule)
select strlen(regexp_extract_all(roles_ahead, ahead_rule)[1])
