-- What `tokens` looks up, as one row of lists to index with no join: the symbols, by number, and
-- `expressions` as a hash table. An entry's bucket comes from its first two words, its key from them all.
-- @stored small
with keyed as (
    select
        expression,
        expression_pos,
        [expression_key(spelling) for spelling in spellings] as keys,
        hash(keys[1], keys[2]) % 4096 as bucket,
        case len(keys)
            when 2 then hash(keys[1], keys[2])
            when 3 then hash(keys[1], keys[2], keys[3])
            else hash(keys[1], keys[2], keys[3], keys[4])
        end as key
    from expressions
),

numbered as (
    select *, row_number() over (order by bucket, expression) as number from keyed
),

buckets as (
    select range as bucket, list(key order by number) as keys, min(number) - 1 as skipped
    from range(4096)
    left join numbered on range = bucket
    group by range
)

select
    (select list(symbol order by number) from symbols) as symbol_letters,
    (select list(tag order by number) from symbols) as symbol_tags,
    (select list(pos order by number) from symbols) as symbol_pos,
    (select list(concat(len(keys), expression_pos, expression) order by number) from numbered) as entries,
    list(keys order by bucket) as bucket_keys,
    list(skipped order by bucket) as bucket_starts
from buckets
