-- Which slots each word takes. One row per noun, verb, adjective and adverb seen ten times.
-- `slot_use` has, for each slot, the log of how much more than its part of speech the word takes it.
with reflexive as (
    select word as dependent, 'se' as own_slot from words
    where lemma = 'se'
),

ends as (
    select head as word, coalesce(own_slot, relation) as relation, true as is_head, sum(freq) as freq
    from numbered_triples
    left join reflexive using (dependent)
    group by all
    union all
    select dependent, relation, false, sum(freq)
    from numbered_triples
    group by all
),

counts as (
    select word, slot_number(relation, is_head) as slot, sum(freq)::double as freq from ends
    group by all
),

grid as (
    select words.word, pos, words.freq as word_freq, slots.slot, coalesce(counts.freq, 0) as seen
    from words
    cross join range(1, 49) as slots (slot)
    left join counts on words.word = counts.word and slots.slot = counts.slot
    where pos in ('n', 'v', 'a', 'r') and words.freq >= 10
),

usual as (
    select pos, slot, (sum(seen) + 1) / sum(word_freq) as share from grid
    group by all
)

select
    word,
    -- As if the word had been seen 20 more times, in the usual slots.
    list(ln((seen / share + 20) / (word_freq + 20))::float order by slot) as slot_use
from grid
inner join usual using (pos, slot)
group by word
