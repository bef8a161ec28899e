-- The tokens that each request points at, in order. One row per request.
-- A word named with `target` is taken as it is written if it occurs so, and else in any of its forms.
with focused as (
    select
        id,
        list_sort(list({
            'position': position, 'start': start, 'stop': stop, 'spelling': spelling, 'lemma': lemma,
            'pos': pos, 'symbol': symbol, 'expression': expression, 'expression_pos': expression_pos,
            'is_focus': is_focus
        })) as found
    from request_tokens
    where is_focus or expression is not null
    group by id
),

matched as (
    select
        marked_requests.*,
        list_filter(found, lambda t: t.is_focus and (focus_start is not null or t.spelling = word))
            as exact,
        list_filter(found, lambda t: (t.is_focus and t.lemma = word) or t.expression = word)
            as inflected
    from marked_requests
    left join focused using (id)
),

pointed as (
    select * exclude (exact, inflected), if(exact != [] or is_bracketed, exact, inflected) as pointed_at
    from matched
),

unpunctuated as (
    select *, list_filter(pointed_at, lambda t: t.symbol not in '.,:"') as bare from pointed
)

-- In `[l'affection]` or `[s'est arrêté]`, the target starts after the grammatical words.
select
    * exclude (bare),
    bare[coalesce(
        list_position([t.symbol in 'dscxnhegf' and t.expression is null for t in bare], false),
        -1
    ):] as words
from unpunctuated
