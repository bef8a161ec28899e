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
doubtful as (
    select antonyms.entry as head, lexicon_links.other as entry, true as is_doubtful
    from antonyms
    inner join lexicon_entries using (entry)
    inner join lexicon_links on antonyms.other = lexicon_links.entry
    where pos != 'v' and strength > 0.02
    union
    select head, entry, true from listed_together
),

-- `avoir` and `vouloir` fit almost any sentence, and the lexicons tie them loosely to many verbs.
grammatical as (
    select entry, 0.15 as least_strength from lexicon_entries
    where pos = 'v' and lemma in (select stopwords.lemma from stopwords)
),

merged as (
    select head, entry, max(one_step) as one_step, max(two_steps) as two_steps
    from pooled
    group by all
    having not bool_or(is_barred)
)

select head, entry, one_step, two_steps
from merged
left join doubtful using (head, entry)
left join grammatical using (entry)
where (one_step > 0 or is_doubtful is null) and one_step >= coalesce(least_strength, 0)
