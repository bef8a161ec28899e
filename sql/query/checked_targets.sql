-- Each request's target words, with the first and the last, or else what is wrong. One row per request.
with spanned as (
    select
        *,
        words[1] as opening,
        words[-1] as closing,
        coalesce(len(words), 0) as size,
        text[focus_start:focus_stop] as marked,
        len(regexp_split_to_array(word, '[ '']')) as word_count,
        -- The end of the first occurrence.
        words[if(words[1].expression = word, word_count, 1)].stop as first_stop
    from target_words
)

select
    id, text, word, asked_pos, is_bracketed, words, opening, closing, size,
    case
        when problem is not null then problem
        when focus_start is null and size = 0
            then format('`{}` is not in the sentence. Put the word to replace in [brackets].', word)
        when
            size = 0 or pointed_at[1].start < focus_start
            or trim(text[pointed_at[-1].stop + 1:focus_stop], ' ' || chr(160)) != ''
            then format('[{}] is only part of a word. Put the whole word in brackets.', marked[:60])
        when focus_start is null and size > if(opening.expression = word, word_count, 1)
            then format(
                    '`{}` occurs more than once. Put the one to replace in brackets: "{}[{}]{}"',
                    word,
                    right(text[:opening.start - 1], 80),
                    text[opening.start:first_stop],
                    text[first_stop + 1:][:80]
                )
    end as problem
from spanned
