-- The tagger's first pass, which weighs the four nearest words. One row per token, in order: its readings
-- with their new scores, and the symbol of the best. Outside a passage stand full stops, of profile 0.
with near_words as (
    select
        * exclude (profile),
        row_number() over () as token_number,
        if(position > 2, lag(profile, 2) over (), 0) as back_2,
        if(position > 1, lag(profile) over (), 0) as back_1,
        if(remaining > 0, lead(profile) over (), 0) as next_1,
        if(remaining > 1, lead(profile, 2) over (), 0) as next_2
    from placed_tokens
),

weighed as (
    select
        near_words.* exclude (back_2, back_1, next_1, next_2),
        word_weights[back_2 * 4 + 1] + word_weights[back_1 * 4 + 2]
        + word_weights[next_1 * 4 + 3] + word_weights[next_2 * 4 + 4] as evidence
    from near_words
    cross join context_weights
),

scored as (
    select * exclude (evidence) replace (rescored(readings, evidence) as readings) from weighed
)

select *, (list_max(readings) >> 7) & 31 as own from scored
