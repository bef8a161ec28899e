-- The multiword entries that the analyser recognises: those of two to four words in the warehouse's
-- lexicons. One row per entry. Lexicons also list mere sequences (`une partie`, `sortir de`, `par an`), so
-- a noun or a verb must start and end with a content word, and any other entry be in two sources.
with listed as (
    select lemma, pos, source from source_synset_words
    union all
    -- A user's own list gives no part of speech.
    select
        unnest([lemma, related]),
        coalesce(pos, if(regexp_matches(lemma, '^[^ ]+(er|ir|[dt]re)( |$)|^faire '), 'v', 'n')),
        source
    from source_thesaurus
    union all
    select lemma, pos, source from source_forms
    union all
    select lemma, pos, source from source_translations
    where pos = 'v'
    union all
    select lemma, 'v', 'idioms' from verbal_idioms
),

by_pos as (
    select
        regexp_replace(lemma, '^(se |s'')', '') as expression,
        pos,
        count(distinct source) as sources
    from listed
    where ' ' in lemma and lemma = lower(lemma) and pos in ('n', 'v', 'a', 'r')
    group by all
),

entries as (
    select
        expression,
        first(pos order by sources desc, pos desc) as expression_pos,
        max(sources) as most_sources,
        [token_spelling(trim(piece)) for piece in text_pieces(expression)] as spellings
    from by_pos
    group by expression
),

grammatical as (
    select list(spelling) as small_words
    from source_spellings
    where readings[1].symbol not in 'NMARVIGK' and spelling not in ('avoir', 'tout')
)

select expression, expression_pos, spellings
from entries
cross join grammatical
where
    len(spellings) between 2 and 4
    and spellings[-1] not in small_words
    and case
        when expression_pos in ('a', 'r') then most_sources > 1
        else spellings[1] not in small_words
    end
