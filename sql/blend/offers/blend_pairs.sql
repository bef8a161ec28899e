-- The candidates of each word: its shortlist and its distributional neighbours, less its antonyms and its
-- own forms. One row per head and candidate entry.
with pooled as (
    select entry as head, other as entry, one_step, two_steps, false as is_barred from shortlists
    union all
    select entry, other, strength, 0, false from lexicon_links
    where own_list > 0
    union all
    select head, entry, 0, 0, false
    from (select head, unnest(nearest) as word from blend_heads)
    inner join substitute_profiles using (word)
    union all
    select entry, other, 0, 0, true from antonyms
    union all
    select entry, other, 0, 0, true from own_forms
)

select head, entry, max(one_step) as one_step, max(two_steps) as two_steps
from pooled
group by all
having not bool_or(is_barred)
