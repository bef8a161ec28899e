-- The candidates of each word: its shortlist and its distributional neighbours, less its antonyms and its
-- own forms. One row per head and candidate entry.
-- An adjective's neighbours are as often its opposites, so it takes them only if the lexicons give little.
-- @stored
with near as (
    select head, unnest(nearest) as word
    from blend_heads
    left join substitute_profiles on blend_heads.head = substitute_profiles.entry
    where pos != 'a' or coalesce(connections, 0) < ln(10)
),

pooled as (
    select entry as head, other as entry, one_step, two_steps, false as is_barred from shortlists
    union all
    select entry, other, strength, 0, false from lexicon_links
    where own_list > 0
    union all
    select head, entry, 0, 0, false
    from near
    inner join substitute_profiles using (word)
    union all
    select entry, other, 0, 0, true from antonyms
    union all
    select entry, other, 0, 0, true from own_forms
),

-- A synonym of an antonym is one too (`satisfaisant` for `incorrect`). WOLF's verbs are too noisy for this.
opposed as (
    select antonyms.entry as head, lexicon_links.other as entry, max(strength) as opposition
    from antonyms
    inner join lexicon_entries using (entry)
    inner join lexicon_links on antonyms.other = lexicon_links.entry
    where pos != 'v' and strength > 0.02
    group by all
),

merged as (
    select head, entry, max(one_step) as one_step, max(two_steps) as two_steps
    from pooled
    group by all
    having not bool_or(is_barred)
)

select head, entry, one_step, two_steps
from merged
left join opposed using (head, entry)
where one_step > 0 or opposition is null
