-- The vectors to learn, numbered from 0 within each kind. One row per filler and cue.
with names as (
    select 'filler' as kind, lemma || '.' || pos as name from cloze_words
    where pos in ('n', 'v', 'a', 'r')
    union
    select 'cue', unnest([lemma || '.' || pos, '~' || lemma || '.' || pos]) from cloze_words
    union
    select 'cue', lemma || '.x' from source_forms
    where pos = 'x' or lemma in ('avoir', 'être')
    union
    select 'cue', unnest([symbol, 'link']) from symbols
)

select kind, name, (row_number() over (partition by kind order by name) - 1)::integer as number
from names
