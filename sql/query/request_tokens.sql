-- The tokens of each request. One row per token.
-- @bind focused_passages: select * from request_passages
-- @cte not materialized
select * from tokens
