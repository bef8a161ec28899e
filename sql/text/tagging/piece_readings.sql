-- All that is known of a token out of context, worked out once for each distinct piece.
-- A token with a capital may also be a proper name: the first of its lemmas, and a reading packed as in
-- `spelling_entries` (place 0, class 1, symbol 2, any agreement, letter N).
-- `edge` is its part in a sentence break: . a full stop, ! another end, ) a closing mark, A what may
-- start a sentence, a another word.
-- @define name_fields: 686095255793928
with written as (
    select piece, piece_form(piece) as form from written_tokens
    group by piece
),

spelled as (
    select piece, form, token_spelling(form) as spelling, token_capitals(form) as capitals from written
),

keyed as (
    select
        *,
        unnest([spelling, token_shape(form), '<unknown>']) as entry,
        unnest([1, 2, 3]) as choice
    from spelled
),

found as (
    select piece, form, spelling, capitals, arg_min(spelling_entries, choice) as known
    from spelling_entries
    inner join keyed on entry_key = spelling_key(entry)
    group by piece, form, spelling, capitals
)

select
    piece,
    form,
    spelling,
    length(piece)::integer as width,
    known.profile,
    expression_key(spelling) as word_key,
    if(
        capitals = 0,
        known.readings,
        known.readings
        || [(if(capitals = 1, known.name_score, known.acronym_score)::bigint << 50) + name_fields]
    ) as readings,
    [if(capitals = 0, '', normal_spelling(form))] || list_transform(
        string_split(known.edits, ' '),
        lambda edit: left(spelling, length(spelling) + 48 - unicode(edit)) || edit[2:]
    ) as lemmas,
    case
        when form = '.' then '.'
        when regexp_matches(form, '^[.!?…]+$') then '!'
        when regexp_matches(piece, '[»”)\]]$|^"') then ')'
        when capitals > 0 or regexp_matches(form, '^(\d|[-–—«“"(\[]+$)') then 'A'
        when piece != form and upper(form) != form then 'a'
    end as edge
from found
