-- The target of each request. One row per request; `problem` says why there is none.
-- `text` is the sentence less the target's brackets, and the target is `text[start:stop]`: the tokens
-- from `position` to `last_position`.
-- @cte materialized
with tagged as (
    select
        *,
        size > 1 and opening.expression = closing.expression as is_entry,
        case
            when size > 1 and opening.symbol in 'po' then 'r'
            when opening.pos = 'a' and closing.pos = 'n' then 'n'
            when opening.symbol in 'hegf' then 'v'
            else opening.pos
        end as tagged_pos,
        if(opening.pos in ('n', 'v'), opening.lemma, opening.spelling) as first_word,
        list_aggregate([' ' || token.spelling for token in words[2:]], 'string_agg', '') as rest
    from checked_targets
),

described as (
    select
        id,
        text,
        problem,
        if(problem is null, {
            'start': opening.start,
            'stop': closing.stop,
            'position': opening.position,
            'last_position': closing.position,
            'form': text[opening.start:closing.stop],
            'lemma': case
                when is_entry then opening.expression
                when size > 1
                    then replace(first_word || rest, ''' ', '''')
                -- SemDis gives the lemma and its part of speech along with the marked form.
                when is_bracketed and asked_pos is not null and word != opening.spelling then word
                -- No reading has the given part of speech. Nouns and adjectives inflect alike.
                when asked_pos != tagged_pos and asked_pos || tagged_pos not in ('na', 'an')
                    then opening.spelling
                else opening.lemma
            end,
            'pos': coalesce(asked_pos, if(is_entry, opening.expression_pos, tagged_pos))
        }, null) as target
    from tagged
)

select id, text, target.*, problem from described
