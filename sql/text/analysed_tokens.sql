-- The tokens with their tags and the multiword entries that cover them. One row per token, in order.
with bucketed as (
    select
        lemmatised_tokens.*,
        symbol_letters[symbol_place] as symbol,
        symbol_tags[symbol_place] as tag,
        symbol_pos[symbol_place] as pos,
        entries,
        bucket_keys[(hash(key_1, key_2) % 4096)::integer + 1] as keys,
        bucket_starts[(hash(key_1, key_2) % 4096)::integer + 1] as skipped
    from lemmatised_tokens
    cross join symbol_lists
    cross join expression_buckets
),

matched as (
    select
        *,
        list_position(keys, hash(key_1, key_2)) as of_2,
        list_position(keys, hash(key_1, key_2, key_3)) as of_3,
        list_position(keys, hash(key_1, key_2, key_3, key_4)) as of_4
    from bucketed
),

started as (
    select
        id, sentence, position, stop, form, spelling, lemma, pos, tag, symbol, agreement, governs, is_focus,
        entries[skipped + coalesce(of_4, of_3, of_2)] as entry,
        case
            -- `mise en place` is not the verb's, nor `fait divers`.
            when entry is null or (entry[-1] = 'v') != is_verb then 0
            when of_4 is not null then 4
            when of_3 is not null then 3
            else 2
        end as size
    from matched
),

covered as (
    select
        *,
        case
            when lag(size, 3) over () > 3 then lag(entry, 3) over ()
            when lag(size, 2) over () > 2 then lag(entry, 2) over ()
            when lag(size) over () > 1 then lag(entry) over ()
            when size > 0 then entry
        end as covering
    from started
)

select
    * exclude (entry, size, covering),
    (stop - length(form) + 1)::integer as start,
    covering[:-3] as expression,
    covering[-1] as expression_pos
from covered
