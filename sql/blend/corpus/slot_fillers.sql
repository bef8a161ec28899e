-- Which words fill each slot of each context word, such as the verbs that take `suspect` as their object.
-- One row per place, which is a context and a slot in one number, and head (see `blend_heads`).
-- @stored
with counts as materialized (
    select context * 64::bigint + slot as place, word, freq from slot_counts
),

places as (
    select place, sum(freq) / (select sum(words.freq) from words) as share from counts
    group by place
),

fillers as (
    select word, head, freq from words
    inner join blend_heads on words.lemma = blend_heads.target and words.pos = blend_heads.pos
)

select place, head, association(counts.freq, fillers.freq * share)::float as strength
from counts
inner join places using (place)
inner join fillers using (word)
order by place
