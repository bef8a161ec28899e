-- Each request with its options read, and the brackets in it that may mark its target. One row per request.
-- Brackets around a figure, dots or an editor's note (`[3]`, `[…]`, `[sic]`) are part of the text.
with trimmed as (
    select
        id,
        coalesce(sentence, '') as sentence,
        regexp_extract(target[:200], '^[\s\[]*(.*?)(?:\.([nvar]))?[\s\]]*$', ['word', 'pos']) as typed,
        trim(pos[:40], '. ') as typed_pos,
        regexp_replace(sentence[:5000], '\[((?i:sic|ndlr|ndt|nda|réf\.[^\]]*|\S+ nécessaire)\])', '(\1', 'g')
            as plain
    from requests
),

spelled as (
    select
        id,
        sentence,
        plain,
        regexp_replace(token_spelling(typed.word), '^(se |s'')', '') as word,
        coalesce(if(typed_pos = '', typed.pos, typed_pos), typed.pos, '') as typed_pos,
        regexp_extract_all(plain, '\[[^\[\]\d]*[A-Za-zÀ-ɏ]\d*[^\[\]\d]*\]') as marks
    from trimmed
),

-- Given a target too, brackets count if they hold a word that starts like it: `[arrêté]` for `arrêter`.
compared as (
    select
        * replace (if(word = '', null, word) as word),
        coarse_pos(typed_pos) as asked_pos,
        list_filter(marks, lambda mark: strip_accents(word[:2]) in strip_accents(lower(mark))) as alike
    from spelled
)

select
    * exclude (marks, alike),
    case
        when word is null then marks
        -- An irregular form, such as `[yeux]` for `œil`.
        when len(marks) = 1 and not contains(marks[1], ' ') and not contains(lower(plain), word) then marks
        else alike
    end as marks
from compared
