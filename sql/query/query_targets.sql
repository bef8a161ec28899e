-- The target of each request. One row per request; `problem` says why there is none.
-- `text` is the sentence less the target's brackets, and the target is `text[start:stop]`: the tokens
-- from `position` to `last_position`.
with spanned as (
    select *, words[1] as opening, words[-1] as closing, len(words) as size from target_words
),

described as (
    select
        *,
        case
            when problem is not null then problem
            when is_bracketed and (
                size = 0 or upper(text[focus_start:focus_stop]) not like '%' || upper(text[pointed_at[1].start:closing.stop]) || '%'
                or upper(text[closing.stop + 1:focus_stop]) != lower(text[closing.stop + 1:focus_stop])
            ) then format('The brackets cut a word in two at [{}]. Put them around the whole word.', text[focus_start:focus_stop][:60])
            when size = 0 then format('`{}` is not in the sentence. Put the word to replace in [brackets].', word)
            when focus_start is null and size > 1 and (opening.expression is distinct from word or closing.position - opening.position >= size)
                then format(
                    '`{}` occurs more than once. Put the one to replace in brackets: "{}[{}]{}"',
                    word,
                    text[greatest(opening.start - 80, 1):opening.start - 1],
                    text[opening.start:if(opening.expression = word, words[len(string_split(word, ' '))].stop, opening.stop)],
                    text[if(opening.expression = word, words[len(string_split(word, ' '))].stop, opening.stop) + 1:][:80]
                )
        end as fault,
        case
            when size > 1 and opening.expression = closing.expression then opening.expression_pos
            when size > 1 and opening.symbol in 'po' then 'r'
            when opening.symbol in 'hegf' then 'v'
            else opening.pos
        end as tagged_pos
    from spanned
)

select
    id,
    text,
    if(fault is null, opening.start, null) as start,
    if(fault is null, closing.stop, null) as stop,
    if(fault is null, opening.position, null) as position,
    if(fault is null, closing.position, null) as last_position,
    if(fault is null, text[opening.start:closing.stop], null) as form,
    case
        when fault is not null then null
        when size > 1 and opening.expression = closing.expression then opening.expression
        when size > 1 then replace(
            array_to_string([if(tagged_pos in ('n', 'v'), opening.lemma, opening.spelling)] || [t.spelling for t in words[2:]], ' '),
            ''' ',
            ''''
        )
        -- SemDis gives the lemma and its part of speech along with the marked form.
        when is_bracketed and asked_pos is not null and word != opening.spelling then word
        when asked_pos != tagged_pos then opening.spelling
        else opening.lemma
    end as lemma,
    if(fault is null, coalesce(asked_pos, tagged_pos), null) as pos,
    fault as problem
from described
