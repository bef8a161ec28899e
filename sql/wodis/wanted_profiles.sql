-- The profiles with the dimensions on which candidates' vectors are written out: all n of them, unless
-- bound to those that some sentence holds. One row per target.
select target, pos, len(space) as n, offered, space as wanted
from target_profiles
