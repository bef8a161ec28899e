-- What each line of a shard adds to its paragraph. One row per line that holds text.
-- A word cut by a hyphen at the end of a line loses the hyphen if that makes a known word.
with cut as materialized (
    select
        *,
        case
            when goes_on and regexp_matches(text, '\pL[-\x{ad}]$')
                then lower(regexp_extract(text, '(\pL+).$', 1) || regexp_extract(next_word, '^\pL*'))
        end as rejoined
    from document_lines
),

mended as (
    select distinct form as rejoined, true as is_known
    from lefff_entries
    where form in (select cut.rejoined from cut)
)

select
    document,
    lines_before,
    goes_on,
    case
        when not goes_on then text
        when rejoined is null then text || ' '
        when is_known or not ends_with(text, '-') then text[:-2]
        else text
    end as piece
from cut
left join mended using (rejoined)
