-- How far the words and the relations agree on Princeton's ids, when they come from different files.
-- One row per part of speech. The side that this load lacks is taken from the warehouse.
with new_english as (
    select distinct synset from named_words
    where is_english
),

new_worded as (
    select synset, min((file, line)) as place from named_words
    where not is_english
    group by synset
),

english as (
    select synset from new_english
    union
    select synset
    from source_synsets
    cross join replaced_source
    where english is not null and source != replaced and not exists (select 1 from new_english)
),

worded as (
    -- A file with relations of its own, such as WOLF's XML, needs none from the warehouse.
    select synset, place
    from new_worded
    where exists (select 1 from new_english) or synset not in (select synset from named_synsets)
    union
    select synset, null
    from source_synset_words
    cross join replaced_source
    where source != replaced and not exists (select 1 from new_worded)
),

checked as (
    select synset, place, synset[-1] as pos, synset not in (select synset from english) as is_missing
    from worded
    where
        regexp_full_match(synset, '\d{8}-[nvar]')
        and synset[
            -1] in (
            select synset[-1] from english
            where regexp_full_match(synset, '\d{8}-[nvar]')
        )
)

select
    pos,
    count(*) as synsets,
    count(*) filter (where is_missing) as missing,
    arg_min(synset, (place, synset)) filter (where is_missing) as example,
    (min(place) filter (where is_missing))[1] as file,
    (min(place) filter (where is_missing))[2] as line
from checked
group by pos
