-- Whether a relation reads the same from both of its ends.
-- @function (relation_name)
select relation_name in ('et', 'ou', 'ni', 'mais', 'fenêtre')
