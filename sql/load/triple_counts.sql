-- The counts of `triple_rows`. One row per way of writing one; `freq` is null unless it is a whole number.
-- `1.200` and `1,200` are left null: they are a thousand times apart in French and in English.
with unspaced as (
    select written, regexp_replace(written, '[\p{Z}''’](\d{3})\b', '\1', 'g') as digits
    from (select distinct freq as written from triple_rows)
),

numbers as (
    select
        written,
        case
            when digits similar to '\d{1,3}((,\d{3}){2,}|(\.\d{3}){2,})' then translate(digits, ',.', '')
            when digits similar to '\d{1,3}[.,]\d{3}' then null
            when digits similar to '[-+]?\d+([.,]\d+)?([eE]\+?\d+)?' then replace(digits, ',', '.')
        end as plain,
        try_cast(plain as double) as number
    from unspaced
)

select
    written,
    number,
    if(number = floor(number) and number between 0 and 1e12, number, null)::bigint as freq
from numbers
