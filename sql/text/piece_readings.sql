-- All that is known of a token out of context, worked out once for each distinct piece.
-- A token has up to four packed readings, and a fifth as a proper name if it has a capital.
with written as (
    select
        piece,
        regexp_replace(replace(piece, chr(1), '-'), '^[' || blank_characters() || ']+', '') as form
    from (select distinct piece from written_tokens)
),

spelled as (
    select *, token_spelling(form) as spelling, token_capitals(form) as capitals from written
),

keyed as (
    select
        *,
        unnest([spelling_key(spelling), spelling_key(token_shape(form)), spelling_key('<unknown>')]) as entry_key,
        unnest([1, 2, 3]) as choice
    from spelled
),

found as (
    select
        piece,
        form,
        spelling,
        capitals,
        unnest(arg_min({
            'profile': profile, 'edits': edits, 'name_score': if(capitals = 2, acronym_score, name_score),
            'reading_1': reading_1, 'reading_2': reading_2, 'reading_3': reading_3, 'reading_4': reading_4
        }, choice))
    from spelling_entries
    inner join keyed using (entry_key)
    group by piece, form, spelling, capitals
)

select
    * exclude (capitals, edits, name_score),
    length(piece)::integer as width,
    if(capitals > 0, packed_reading(name_score, 0, 15, 5, 2, 1), null) as reading_5,
    list_transform(
        string_split(edits, ' '),
        lambda edit: left(spelling, length(spelling) + 48 - unicode(edit)) || edit[2:]
    ) as lemmas,
    case
        when form = '.' then 'stop'
        when regexp_matches(form, '^[.!?…]+$') then 'mark'
        when form in ('»', '”', ')', ']') or piece = '"' then 'closer'
        when capitals > 0 or regexp_matches(form, '^(\d|[-–—«“"(\[]+$)') then 'opener'
        when piece != form and upper(form) != form then 'word'
    end::enum('stop', 'mark', 'closer', 'opener', 'word') as edge
from found
