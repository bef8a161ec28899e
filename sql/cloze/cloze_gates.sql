-- What each role multiplies its cue by, number by number. One row per role.
-- @stored small
select name::integer as role, vector as gate
from source_cloze
where kind = 'gate'
