-- Word sketches: each word's collocates, by relation. One row per word, slot and collocate.
-- Below, f(w, r, c) counts the links of the word w to the collocate c in the slot r, and * stands for any.
-- @view
-- @column slot_freq: f(w, r, *): how often the word has this slot filled.
-- @column word_freq: f(w, *, *): how many links the word has.
-- @column freq: f(w, r, c).
-- @column log_dice: 14 + log2(2 f(w, r, c) / (f(w, r, *) + f(*, *, c))).
--   At most 14, and comparable across corpora.
-- @column pmi: log2(f(w, r, c) f(*, r, *) / (f(w, r, *) f(*, r, c))). It favours rare collocates.
-- @column rank: Place in the slot, by log_dice, from 1. Names and rare collocates (setting `sketch_freq`)
--   come after the others, and those seen only once come last.
with counted as (
    select words.lemma, words.pos, relation, is_head, other, sum(edges.freq)::bigint as freq
    from words
    inner join sketched_edges as edges using (word)
    group by all
),

summed as (
    select
        *,
        (sum(freq) over (partition by lemma, pos, relation, is_head))::bigint as slot_freq,
        (sum(freq) over (partition by lemma, pos))::bigint as word_freq
    from counted
),

scored as (
    select
        summed.*,
        round(14 + log2(2 * summed.freq / (summed.slot_freq + totals.word_freq)), 9) as log_dice,
        round(log2(summed.freq / summed.slot_freq * totals.relation_freq / totals.slot_freq), 9) as pmi
    from summed
    inner join sketched_totals as totals
        on
            summed.other = totals.word
            and summed.relation = totals.relation
            and (not summed.is_head or is_symmetric(summed.relation)) = totals.is_head
)

select
    scored.lemma,
    scored.pos,
    sketch_slot(relation, is_head) as slot,
    collocates.lemma as collocate,
    collocates.pos as collocate_pos,
    scored.freq,
    log_dice,
    pmi,
    row_number() over (
        partition by scored.lemma, scored.pos, relation, is_head
        order by
            scored.freq >= setting('sketch_freq')::integer and collocates.pos != 'np' desc,
            scored.freq > 1 desc,
            log_dice desc,
            other asc
    ) as rank,
    relation,
    is_head,
    slot_freq,
    word_freq
from scored
inner join words as collocates on scored.other = collocates.word
