-- The profiles of all targets that have a wordnet sense, worked out once for large batches.
-- One row per target.
-- @stored
-- @parts 40
-- @bind targets: select distinct target, pos, null::integer as word from sense_synsets
--   where hash(target) % 40 = getvariable('part')
select target, pos, space, offered
from profiles
