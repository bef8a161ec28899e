-- The tokens of each request. One row per token.
-- @bind focused_passages: select * from request_passages
select * from tokens
