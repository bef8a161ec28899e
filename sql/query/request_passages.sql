-- The requests as the analyser reads them. One row per request that can be read.
-- A hyphen next to the brackets ends the word: `ex-[ministre]`, `[porte]-parole`.
-- The tagger is held to a given part of speech, and else leans by three log odds to a content word,
-- and by two to a name.
select
    id,
    if(
        is_bracketed,
        regexp_replace(text[:focus_start - 1], '-$', ' ') || text[focus_start:focus_stop]
        || regexp_replace(text[focus_stop + 1:], '^-', chr(1)),
        text
    ) as text,
    focus_start,
    focus_stop,
    if(focus_start is null, word, null) as focus_word,
    -- One byte for each of the first eight classes in `symbols`, the noun's last.
    case asked_pos
        when 'n' then '0x00000000000000ff'
        when 'a' then '0x0000000000ff0000'
        when 'r' then '0x00000000ff000000'
        when 'v' then '0xffffffff00000000'
        else '0x1818181818181018'
    end::ubigint::uhugeint as focus_weights
from marked_requests
where problem is null
