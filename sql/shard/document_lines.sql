-- The lines of a shard that hold text, and whether each goes on in the next. One row per line.
-- A line goes on if it stops in mid-sentence before a lower-case word. Where that shows a document to be
-- hard-wrapped, so does any line that had no room for the next word. Text with no punctuation at all, such
-- as a transcript or a word list, is taken line by line.
with split as (
    select
        document,
        [trim(piece) for piece in string_split(replace(text, chr(9), ' '), chr(10))] as pieces,
        regexp_matches(left(text, 2000), '[.!?…]') as is_punctuated
    from documents
),

paired as (
    select
        document,
        is_punctuated,
        unnest(range(len(pieces))) as lines_before,
        unnest(pieces) as text,
        unnest(pieces[2:]) as next_text
    from split
),

measured as materialized (
    select
        document,
        lines_before,
        text,
        length(text) as width,
        -- No one wraps text wider than 200 columns.
        if(width <= 200 and next_text != '', split_part(next_text, ' ', 1), '') as next_word,
        case
            when next_word < 'a' or not is_punctuated then false
            when not regexp_matches(next_word, '^\p{Ll}') or regexp_matches(next_word, '^.[).]$') then false
            else not regexp_matches(text, '[.!?…:;][\p{Z}»"”)\]]*$')
        end as runs_on
    from paired
    where text != ''
),

layouts as (
    select
        document,
        quantile_disc(width, 0.9) as margin,
        bool_or(runs_on) and sum(runs_on::integer) >= 0.3 * sum((next_word != '')::integer) as is_wrapped
    from measured
    group by document
)

select
    document,
    lines_before,
    text,
    next_word,
    runs_on or (is_wrapped and next_word != '' and width + length(next_word) >= 0.85 * margin) as goes_on
from measured
inner join layouts using (document)
