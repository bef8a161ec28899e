-- The counts of `triple_rows`. One row per way of writing one; `freq` is null unless it is a whole number.
-- `1.200` and `1,200` are left null: they are a thousand times apart in French and in English.
with digits as (
    select written, regexp_replace(written, '(\d)[\p{Z}''’](\d{3})', '\1\2', 'g') as compact
    from (select distinct freq as written from triple_rows)
),

numbers as (
    select
        written,
        try_cast(
            case
                when regexp_full_match(compact, '[-+]?\d{1,3}((,\d{3}){2,}|(\.\d{3}){2,})')
                    then translate(compact, ',.', '')
                when regexp_full_match(compact, '[-+]?\d{1,3}[.,]\d{3}') then null
                when regexp_full_match(compact, '(?i)[-+]?\d+([.,]\d+)?(e\+?\d+)?') then replace(compact, ',', '.')
            end as double
        ) as number
    from (select written, regexp_replace(compact, '(\d)[\p{Z}''’](\d{3})', '\1\2', 'g') as compact from digits)
)

select written, if(number = floor(number) and number between 0 and 1e12, number, null)::bigint as freq, number
from numbers
