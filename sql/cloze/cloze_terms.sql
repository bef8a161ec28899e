-- What each clue asks of the word in the blank, as a vector. One row per sentence and known clue.
with keyed as (
    select *, hash(cue) as cue_key from cloze_clues
),

known as (
    select id, context, role, weight::float as weight, cue_vector::float[] as cue_vector
    from cloze_cues
    inner join keyed using (cue_key)
)

select
    id,
    context,
    list_transform(gate, lambda number, axis: number * cue_vector[axis] * weight) as term -- noqa: PRS
from known
inner join cloze_gates using (role)
