-- Each request's text, and where its target is, if that can be told before tagging. One row per request.
-- @cte materialized
with unbracketed as (
    select
        * exclude (marks, unannotated),
        len(marks) as mark_count,
        marks[1][2:-2] as marked,
        strpos(unannotated, marks[1]) as opening
    from bracketed_requests
),

-- A target of several words is looked for as it is written; `query_targets` finds its other forms.
searched as (
    select
        *,
        if(
            mark_count = 1,
            sentence[:opening - 1] || marked || sentence[opening + length(marked) + 2:],
            sentence
        ) as text,
        if(
            mark_count = 0 and not is_too_long and (' ' in word or '''' in word),
            string_split(translate(lower(sentence), '’' || chr(160), ''' '), word),
            null
        ) as around
    from unbracketed
)

select
    id,
    text,
    word,
    asked_pos,
    mark_count = 1 as is_bracketed,
    if(is_bracketed, opening, if(len(around) = 2, length(around[1]) + 1, null))::integer as focus_start,
    (focus_start + length(coalesce(marked, word)) - 1)::integer as focus_stop,
    case
        when is_too_long
            then format('The sentence has {:,} characters; the limit is 5,000. Give one sentence at a time.', length(text))
        when trim(text) = '' then 'The sentence is empty.'
        when typed_pos is not null and coalesce(asked_pos, '') not in ('n', 'v', 'a', 'r')
            then format('The part of speech is n, v, a or r (noun, verb, adjective, adverb), not `{}`.', typed_pos)
        when mark_count > 1
            then format('{} words are in brackets. Keep the brackets around the one to replace.', mark_count)
        when mark_count = 0 and word is null
            then 'No target is marked. Put the word to replace in brackets, as in "Il a [arrêté] de fumer.", '
                || 'or name it with --target.'
    end as problem
from searched
