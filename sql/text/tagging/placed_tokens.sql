-- The tokens in order, with their readings, offsets and sentences. One row per token.
-- This is the analyser's one sort: the windows here and downstream stream over its order.
with ordered as (
    select
        id,
        position,
        last_position - position as remaining,
        form,
        spelling,
        lemmas,
        word_key,
        profile,
        readings,
        width,
        edge,
        focus_start,
        focus_stop,
        focus_weights,
        spelling = focus_word or focus_word in lemmas as is_named
    from written_tokens
    inner join piece_readings using (piece)
    order by id, position
),

running as (
    select
        * exclude (edge),
        sum(width) over (rows unbounded preceding)::bigint as characters,
        position > 1 and case lag(edge) over ()
            when '.' then edge in ('A', 'a')
            when '!' then edge = 'A'
            when ')' then edge = 'A' and position > 2 and lag(edge, 2) over () in ('.', '!')
        end as is_break
    from ordered
),

counted as (
    select
        * exclude (characters, width, is_break),
        (characters - max(if(position = 1, characters - width, 0)) over so_far)::integer as stop,
        count(if(is_break, 1, null)) over so_far as breaks
    from running
    window so_far as (rows unbounded preceding)
)

select
    * exclude (breaks, focus_start, focus_stop, is_named),
    (breaks + 1 - max(if(position = 1, breaks, 0)) over (rows unbounded preceding))::integer as sentence,
    coalesce(stop between focus_start and focus_stop, is_named, false) as is_focus
from counted
