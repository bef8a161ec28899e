-- The name of the source that a load replaces, whose rows its checks must ignore. One row.
-- @input
select '' as replaced
