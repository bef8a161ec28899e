-- The tokens that each request points at, in order. One row per request.
-- A word named with `target` is taken as it is written if it occurs so, and else in any of its forms.
with candidates as (
    select
        id,
        list_sort(list({
            'position': position, 'start': start, 'stop': stop, 'spelling': spelling, 'lemma': lemma, 'pos': pos,
            'symbol': symbol, 'expression': expression, 'expression_pos': expression_pos, 'is_focus': is_focus
        })) as tokens_found
    from request_tokens
    where is_focus or expression is not null
    group by id
),

pointed as (
    select
        marked_requests.*,
        coalesce(
            nullif([t for t in tokens_found if t.is_focus and (focus_start is not null or t.spelling = word)], []),
            nullif([t for t in tokens_found if t.lemma = word and t.is_focus or t.expression = word], []),
            []
        ) as pointed_at
    from marked_requests
    left join candidates using (id)
),

-- In `[l'affection]` or `[s'est arrêté]`, the target starts after the grammatical words.
trimmed as (
    select
        *,
        list_position([t.symbol not in 'dscxnhegf' or t.expression is not null for t in pointed_at], true) as first
    from pointed
)

select * exclude (first), pointed_at[coalesce(first, len(pointed_at)):] as words
from trimmed
