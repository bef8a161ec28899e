-- The tokens with their chosen reading unpacked. One row per token, in order.
-- `link_key` is null where a multiword entry may not go on: into a passage, or into or out of a target.
with unpacked as (
    select
        * exclude (reading, lemmas),
        ((reading >> 4) & 31) + 1 as symbol_place,
        if(reading & 15 = 1, normal_spelling(form), lemmas[(reading >> 9) & 7]) as lemma,
        (reading >> 12) & 15 as agreement,
        (reading >> 16) & 4294967295 as governs,
        (reading & 15) between 4 and 7 as is_verb,
        if(position > 1 and is_focus = lag(is_focus) over (), expression_key(spelling), null) as link_key
    from tagged_tokens
)

select
    *,
    expression_key(if(is_verb, lemma, spelling)) as key_1,
    lead(link_key) over () as key_2,
    lead(link_key, 2) over () as key_3,
    lead(link_key, 3) over () as key_4
from unpacked
