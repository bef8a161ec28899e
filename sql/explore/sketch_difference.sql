-- What sets two words apart: the collocates of either, side by side. One row per slot and collocate.
-- Example: select * from sketch_difference('fleuve', 'rivière', of_pos := 'n') where rank <= 3
-- @macro (one_lemma, other_lemma, of_pos := null, other_pos := null, in_source := null)
-- @column favours: The word that takes the collocate more often, for its frequency; null for a tie.
-- @column freq: How often the first word has the collocate in this slot.
-- @column other_freq: The same for the other word.
-- @column log_dice: The first word's logDice with the collocate; null if they never meet.
-- @column other_log_dice: The same for the other word.
-- @column keyness: The log-likelihood 2 Σ observed × ln(observed / expected), where the two counts are
--   expected in proportion to the words' frequencies. Above 3.84, chance is an unlikely cause.
-- @column rank: Place among the slot's collocates that favour the same word, by keyness, from 1.
-- @column slot_freq: How often either word has this slot filled.
with sides as (
    select true as is_first, *
    from sketch(one_lemma, of_pos := of_pos, in_source := in_source)
    union all
    select false, *
    from sketch(other_lemma, of_pos := coalesce(other_pos, of_pos), in_source := in_source)
),

paired as (
    select
        slot,
        relation,
        collocate,
        collocate_pos,
        sum(if(is_first, freq, 0))::bigint as one_freq,
        sum(if(is_first, 0, freq))::bigint as other_freq,
        max(if(is_first, log_dice, null)) as log_dice,
        max(if(is_first, null, log_dice)) as other_log_dice
    from sides
    group by all
),

expected as (
    select
        *,
        (one_freq + other_freq) * sum(one_freq) over () / sum(one_freq + other_freq) over () as one_expected,
        one_freq + other_freq - one_expected as other_expected
    from paired
),

scored as (
    select
        *,
        sign(round(one_freq - one_expected, 9)) as side,
        if(one_freq = 0, 0, one_freq * ln(one_freq / one_expected))
        + if(other_freq = 0, 0, other_freq * ln(other_freq / other_expected)) as divergence
    from expected
)

select
    slot,
    case side when 1 then one_lemma when -1 then other_lemma end as favours,
    collocate,
    collocate_pos,
    one_freq as freq,
    other_freq,
    log_dice,
    other_log_dice,
    round(2 * divergence, 9) as keyness,
    row_number() over (
        partition by slot, side order by keyness desc, collocate asc, collocate_pos asc
    ) as rank,
    relation,
    (sum(one_freq + other_freq) over (partition by slot))::bigint as slot_freq
from scored
order by slot_freq desc, slot asc, side desc, rank asc
