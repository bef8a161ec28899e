-- The paragraphs of a shard, with hard-wrapped lines joined again. One row per paragraph.
-- `line_ends` holds the offset in `text` at which each of its lines but the last ends.
with numbered as (
    select
        *,
        -- A paragraph is numbered by the count of those that ended before it.
        sum((not goes_on)::integer) over in_order - (not goes_on)::integer as id,
        sum(length(piece)) over in_order as line_end
    from line_pieces
    window in_order as (order by document, lines_before rows unbounded preceding)
),

joined as (
    select
        id::bigint as id,
        any_value(document) as document,
        min(lines_before) as lines_before,
        string_agg(piece, '' order by lines_before) as text,
        min(line_end - length(piece)) as origin,
        list(line_end) filter (goes_on) as line_ends
    from numbered
    group by id
)

select
    joined.id,
    documents.file,
    documents.line + if(documents.is_row, 0, joined.lines_before) as line,
    joined.text,
    if(documents.is_row, null, [line_end - joined.origin for line_end in joined.line_ends]) as line_ends
from joined
inner join documents using (document)
