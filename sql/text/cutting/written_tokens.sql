-- Each passage cut up. One row per token; `piece` is the token with the blanks before it.
-- @cte materialized
with cut as (
    select * exclude (text), text_pieces(text) as pieces from focused_passages
)

select
    * exclude (pieces),
    unnest(pieces) as piece,
    unnest(range(1, len(pieces) + 1))::integer as position,
    len(pieces)::integer as last_position
from cut
