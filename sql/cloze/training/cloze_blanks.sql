-- The tokens of `passages` to hide, each as the target of its own request. One row per blank.
-- A word that fills these passages is mostly passed over, so no subject or genre sets its vector alone.
-- @cte materialized
with counted as (
    select
        tokens.id as passage,
        position,
        lemma,
        number as filler,
        count(*) over (partition by number) as occurrences
    from tokens
    inner join cloze_names on kind = 'filler' and lemma || '.' || pos = name
)

select passage * 100000 + position as id, passage, position, lemma, filler
from counted
where hash(passage, position) % 1000 < 1000 * sqrt(30 / occurrences)
