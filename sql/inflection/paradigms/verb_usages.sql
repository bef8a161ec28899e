-- Each verb's construction: the listed one, or else what the corpus shows. One row per verb that has one.
--   reflexive: often takes se, and so needs it where there is no object (`s'amuser`, `se terminer`).
--   active: does without se, and often without an object (`parler`, `militer`).
with counted as (
    select
        lemma,
        case
            when reflexive >= 0.04 * freq then 'reflexive'
            when reflexive < 0.01 * freq and transitive < 0.1 * freq then 'active'
        end as construction
    from verb_objects
    where freq >= 50
)

select lemma, coalesce(verb_constructions.construction, counted.construction) as construction
from verb_constructions
full join counted using (lemma)
