-- The tokens in order, with their readings, offsets and sentences. One row per token.
-- This is the analyser's one sort: the windows here and downstream stream over its order.
with ordered as (
    select written_tokens.* exclude (piece), piece_readings.* exclude (piece)
    from written_tokens
    inner join piece_readings using (piece)
    order by id, position
),

running as (
    select
        *,
        sum(width) over (rows unbounded preceding)::bigint as characters,
        lag(edge) over () as last_edge,
        lag(edge, 2) over () as earlier_edge
    from ordered
),

counted as (
    select
        * exclude (characters, edge, last_edge, earlier_edge),
        (characters - max((characters - width) * (position = 1)::integer) over so_far)::integer as stop,
        sum(
            case
                when position = 1 then 0
                when last_edge = 'stop' and edge in ('opener', 'word') then 1
                when last_edge = 'mark' and edge = 'opener' then 1
                when last_edge = 'closer' and edge = 'opener' and earlier_edge in ('stop', 'mark') then 1
                else 0
            end
        ) over so_far::bigint as breaks
    from running
    window so_far as (rows unbounded preceding)
)

select
    * exclude (breaks),
    (breaks + 1 - max(breaks * (position = 1)::integer) over (rows unbounded preceding))::integer as sentence,
    coalesce(
        stop between focus_start and focus_stop,
        spelling = focus_word or list_contains(lemmas, focus_word),
        false
    ) as is_focus
from counted
