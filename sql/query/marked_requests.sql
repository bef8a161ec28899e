-- Each request's text, and where its target is, if that can be told before tagging. One row per request.
-- A target of several words is looked for as it is written; `target_words` finds its other forms.
-- @cte materialized
with searched as (
    select
        id, sentence, word, typed_pos, asked_pos,
        len(marks) as mark_count,
        marks[1][2:-2] as marked,
        strpos(plain, marks[1]) as opening,
        case
            when ' ' in word or '''' in word
                then string_split(translate(lower(plain), '’' || chr(160), ''' '), word)
        end as around
    from read_requests
),

located as (
    select
        *,
        case
            when mark_count = 1 then opening
            when len(around) = 2 then length(around[1]) + 1
        end::integer as focus_start
    from searched
)

select
    id,
    if(mark_count = 1, sentence[:opening - 1] || marked || sentence[opening + length(marked) + 2:], sentence)
        as text,
    word,
    asked_pos,
    mark_count = 1 as is_bracketed,
    focus_start,
    (focus_start + length(coalesce(marked, word)) - 1)::integer as focus_stop,
    case
        when length(sentence) > 5000
            then format('The sentence has {:,} characters; the limit is 5,000. Shorten it.', length(sentence))
        when trim(sentence) = '' then 'The sentence is empty.'
        when typed_pos != '' and coalesce(asked_pos, 'x') in ('x', 'np')
            then format('The part of speech is n, v, a (adjective) or r (adverb), not `{}`.', typed_pos)
        when mark_count > 1
            then format('{} words are in brackets. Keep the brackets around the one to replace.', mark_count)
        when mark_count = 0 and word is null
            then 'No target is marked. Put it in brackets, as in "Il a [arrêté] de fumer.", or use --target.'
    end as problem
from located
