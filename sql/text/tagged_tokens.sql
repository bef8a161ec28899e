-- Each token's best reading in its context, by a linear model in two passes. One row per token, in order.
-- The first weighs the four nearest words; the second, pairs of the symbols that the first chose.
-- Outside a passage stand full stops, whose profile and symbol are 0. Symbols 4 to 6 are adverbs.
with near_words as (
    select
        *,
        if(position > 2, lag(profile, 2) over (), 0) * 4 + 1 as word_1,
        if(position > 1, lag(profile) over (), 0) * 4 + 2 as word_2,
        if(remaining > 0, lead(profile) over (), 0) * 4 + 3 as word_3,
        if(remaining > 1, lead(profile, 2) over (), 0) * 4 + 4 as word_4
    from placed_tokens
),

word_evidence as (
    select
        near_words.*,
        word_weights[word_1] + word_weights[word_2] + word_weights[word_3] + word_weights[word_4] as evidence
    from near_words
    cross join context_weights
),

first_pass as (
    select
        * exclude (evidence) replace (
            rescored(reading_1, evidence) as reading_1,
            rescored(reading_2, evidence) as reading_2,
            rescored(reading_3, evidence) as reading_3,
            rescored(reading_4, evidence) as reading_4,
            rescored(reading_5, evidence) as reading_5
        )
    from word_evidence
),

first_symbols as (
    select *, (greatest(reading_1, reading_2, reading_3, reading_4, reading_5) >> 4) & 31 as own
    from first_pass
),

near_symbols as (
    select
        *,
        if(position > 3, lag(own, 3) over (), 0) as back_3,
        if(position > 2, lag(own, 2) over (), 0) as back_2,
        if(position > 1, lag(own) over (), 0) as back_1,
        if(remaining > 0, lead(own) over (), 0) as next_1,
        if(remaining > 1, lead(own, 2) over (), 0) as next_2,
        if(remaining > 2, lead(own, 3) over (), 0) as next_3
    from first_symbols
),

pair_evidence as (
    select
        near_symbols.*,
        pair_weights[(back_2 * 32 + back_1) * 5 + 1]
        + pair_weights[(back_1 * 32 + next_1) * 5 + 2]
        + pair_weights[(next_1 * 32 + next_2) * 5 + 3]
        + pair_weights[(past_adverbs(back_1, back_2, back_3) * 32 + own) * 5 + 4]
        + pair_weights[(own * 32 + past_adverbs(next_1, next_2, next_3)) * 5 + 5] as evidence
    from near_symbols
    cross join context_weights
)

select
    id, sentence, position, stop, width, form, spelling, lemmas, is_focus,
    case
        when reading_2 is null and reading_5 is null then reading_1
        when is_focus then list_max([
            rescored(rescored(reading, evidence), focus_weights)
            for reading in [reading_1, reading_2, reading_3, reading_4, reading_5]
        ])
        else greatest(
            rescored(reading_1, evidence), rescored(reading_2, evidence), rescored(reading_3, evidence),
            rescored(reading_4, evidence), rescored(reading_5, evidence)
        )
    end as reading
from pair_evidence
