-- The dimensions on which candidates' vectors are written out: all, unless bound to those that
-- some sentence holds. One row per target and context.
select target, pos, context
from dimensions
