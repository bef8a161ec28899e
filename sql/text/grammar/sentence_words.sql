-- Each sentence as a list of words and a string of their letters (see `grammar_letter`).
-- One row per sentence, or per 500 tokens of a longer one.
with gathered as (
    select
        id,
        sentence,
        list_grade_up(list(position)) as ordering,
        list(chr(((reading >> 43) & 127)::integer)) as letters,
        list(reading) as readings,
        list({
            'position': position, 'lemma': lemma, 'pos': pos,
            'expression': expression, 'expression_pos': expression_pos
        }) as words
    from tokens
    group by id, sentence, position // 500
)

select
    id,
    sentence,
    list_select(words, ordering) as words,
    list_select(readings, ordering) as readings,
    list_aggregate(list_select(letters, ordering), 'string_agg', '') as letters
from gathered
