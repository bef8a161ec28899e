-- The profiles of all targets that have a wordnet sense, worked out once for large batches.
-- One row per target.
-- @stored
-- @bind targets: select distinct target, pos, null::integer as word from sense_synsets
select target, pos, space, offered
from profiles
order by target, pos
