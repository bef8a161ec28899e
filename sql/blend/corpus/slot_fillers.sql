-- Which words fill each slot of each context word, such as the verbs that take `suspect` as their object.
-- One row per place, which is a context and a slot in one number, and entry.
-- @stored
with counts as materialized (
    select context * 64::bigint + slot as place, word, freq from slot_counts
),

places as (
    select place, sum(freq) / (select sum(words.freq) from words) as share from counts
    group by place
)

select place, entry, association(counts.freq, words.freq * share)::float as strength
from counts
inner join places using (place)
inner join words using (word)
inner join lexicon_entries using (lemma, pos)
order by place
