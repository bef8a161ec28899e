-- Each request with its options read, and the brackets in it that may mark its target. One row per request.
-- Brackets around a figure, dots or an editor's note (`[3]`, `[…]`, `[sic]`) are part of the text.
with options as (
    select
        id,
        coalesce(sentence, '') as sentence,
        length(sentence) > 5000 as is_too_long,
        trim(normal_spelling(target[:200]), ' []') as typed_target,
        coalesce(nullif(trim(pos[:40], '. '), ''), nullif(regexp_extract(target, '\.([nvar])$', 1), '')) as typed_pos
    from requests
),

read_options as (
    select
        * exclude (typed_target),
        nullif(token_spelling(regexp_replace(typed_target, '\.[nvar]$', '')), '') as word,
        coarse_pos(typed_pos) as asked_pos,
        regexp_replace(
            if(is_too_long, '', sentence),
            '\[((?i:sic|ndlr|ndt|nda|réf\.[^\]]*|[a-zéè]+ nécessaire)\])',
            '(\1',
            'g'
        ) as unannotated
    from options
),

found as (
    select
        *,
        list_filter(
            regexp_extract_all(unannotated, '\[[^\[\]\d]+\]'), lambda marked: upper(marked) != lower(marked)
        ) as marks
    from read_options
),

-- Given a target too, brackets count if they hold a word that starts like it: `[arrêté]` for `arrêter`.
compared as (
    select
        *,
        list_filter(
            marks, lambda marked: strip_accents(word[:2]) in strip_accents(token_spelling(marked))
        ) as alike
    from found
)

select
    * exclude (marks, alike),
    case
        when word is null then marks
        when len(alike) > 0 then alike
        -- An irregular form, such as `[yeux]` for `œil`.
        when len(marks) = 1 and ' ' not in marks[1] and word not in lower(sentence) then marks
        else []
    end as marks
from compared
