-- The disambiguation space, on context numbers. One row per target and context.
-- @cte materialized
select distinct target, pos, context
from kept_contexts
