-- The tagger's second pass: each token's best reading. One row per token, in order.
-- It weighs six pairs of the symbols that the first pass chose. Two skip adverbs (symbols 4 to 6), and one
-- has the nearest verb or clause boundary on either side, up to 16 tokens ahead (else symbol 30).
-- Outside a passage stand full stops, of symbol 0.
with marked as (
    -- The bits are symbols 0, 7, 11, 12, 19, 20 and 24. So long an `in` is a join, which ends the streaming.
    select *, case when (18356353 >> own) & 1 = 1 then own when remaining = 0 then 30 end as bound
    from first_symbols
),

near_symbols as (
    select
        *,
        if(position > 3, lag(own, 3) over (), 0) as back_3,
        if(position > 2, lag(own, 2) over (), 0) as back_2,
        if(position > 1, lag(own) over (), 0) as back_1,
        if(remaining > 0, lead(own) over (), 0) as next_1,
        if(remaining > 1, lead(own, 2) over (), 0) as next_2,
        if(remaining > 2, lead(own, 3) over (), 0) as next_3,
        if(position > 1, lag(bound) over (), 0) as last_bound,
        coalesce(lead(bound) over (), lead(bound, 2) over (), lead(bound, 3) over (), lead(bound, 4) over ())
            as soon
    from marked
),

far_symbols as (
    select
        * exclude (back_3, next_3, token_number, remaining, bound, last_bound, soon),
        if(back_1 between 4 and 6, if(back_2 between 4 and 6, back_3, back_2), back_1) as last_word,
        if(next_1 between 4 and 6, if(next_2 between 4 and 6, next_3, next_2), next_1) as next_word,
        max(token_number * 32 + last_bound) over (rows unbounded preceding) & 31 as clause,
        if(
            remaining > 0,
            coalesce(soon, lead(soon, 4) over (), lead(soon, 8) over (), lead(soon, 12) over (), 30),
            30
        ) as coming
    from near_symbols
),

weighed as (
    select
        id, sentence, position, stop, form, spelling, lemmas, word_key, is_focus,
        if(is_focus, rescored(readings, focus_weights), readings) as readings,
        pair_weights[back_2 * 192 + back_1 * 6 + 1]
        + pair_weights[back_1 * 192 + next_1 * 6 + 2]
        + pair_weights[next_1 * 192 + next_2 * 6 + 3]
        + pair_weights[last_word * 192 + own * 6 + 4]
        + pair_weights[own * 192 + next_word * 6 + 5]
        + pair_weights[clause * 192 + coming * 6 + 6] as evidence
    from far_symbols
    cross join context_weights
)

select
    * exclude (readings, evidence),
    if(len(readings) = 1, readings[1], list_max(rescored(readings, evidence))) as reading
from weighed
