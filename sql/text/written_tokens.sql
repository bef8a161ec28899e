-- Each passage cut up. One row per token; `piece` is the token with the blanks before it.
-- @cte materialized
with cut as (
    select * exclude (text), text_pieces(text) as pieces from focused_passages
)

select
    * exclude (pieces),
    unnest(pieces) as piece,
    generate_subscripts(pieces, 1)::integer as position,
    len(pieces)::integer - position as remaining
from cut
