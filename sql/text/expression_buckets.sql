-- `expressions` as a hash table in one row, which a token indexes with no join. An entry's bucket comes
-- from its first two words, and its key from all of them. Longer entries come first.
-- @stored small
with keyed as (
    select
        expression || '.' || expression_pos as entry,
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
    select *, row_number() over (order by bucket, entry) as number from keyed
),

buckets as (
    select range as bucket, list(key order by number) as keys, min(number) - 1 as skipped
    from range(4096)
    left join numbered on range = bucket
    group by range
)

select
    list(keys order by bucket) as bucket_keys,
    list(skipped order by bucket) as bucket_starts,
    (select list(entry order by number) from numbered) as entries
from buckets
