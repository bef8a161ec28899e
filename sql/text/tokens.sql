-- The words and punctuation of each passage. One row per token.
-- `expression` is the multiword entry that covers the token: the longest, of those that start first.
-- An entry runs neither into another passage nor into or out of a request's target.
-- `reading` is packed as in `spelling_entries`, whose classes 4 to 7 are the verbs.
-- @cte materialized
with lemmatised as (
    select
        * exclude (lemmas),
        lemmas[(reading & 7) + 1] as lemma,
        (reading & 96) = 32 as is_verb,
        if(position > 1 and is_focus = lag(is_focus) over (), word_key, null) as continuation
    from tagged_tokens
),

keyed as (
    select
        * exclude (word_key, continuation),
        ((reading >> 7) & 31) + 1 as symbol_place,
        if(is_verb, hash(lemma), word_key) as key_1,
        lead(continuation) over () as key_2,
        lead(continuation, 2) over () as key_3,
        lead(continuation, 3) over () as key_4
    from lemmatised
),

bucketed as (
    select *, (hash(key_1, key_2) & 4095)::integer + 1 as bucket from keyed
),

matched as (
    select
        id, sentence, position, stop, form, spelling, lemma, reading, is_focus, is_verb,
        symbol_letters[symbol_place] as symbol,
        symbol_tags[symbol_place] as tag,
        symbol_pos[symbol_place] as pos,
        entries[bucket_starts[bucket] + coalesce(
            list_position(bucket_keys[bucket], hash(key_1, key_2, key_3, key_4)),
            list_position(bucket_keys[bucket], hash(key_1, key_2, key_3)),
            list_position(bucket_keys[bucket], hash(key_1, key_2))
        )] as entry
    from bucketed
    cross join token_lookups
),

-- An entry is its length in words, its part of speech, then its lemma. `la mise en place` is no verb.
started as (
    select * exclude (entry, is_verb), if((entry[2] = 'v') = is_verb, entry, null) as entry from matched
),

covered as (
    select
        * exclude (entry),
        case
            when lag(entry, 3) over () > '4' then lag(entry, 3) over ()
            when lag(entry, 2) over () > '3' then lag(entry, 2) over ()
            else coalesce(lag(entry) over (), entry)
        end as entry
    from started
)

select
    id, sentence, position, (stop - length(form) + 1)::integer as start, stop, form, spelling, lemma, pos,
    tag, symbol, entry[3:] as expression, entry[2] as expression_pos, reading, is_focus
from covered
