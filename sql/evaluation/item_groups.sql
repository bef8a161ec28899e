-- The groups that each gold item counts in. One row per group and item, numbered from 0 in its group.
-- Sections 1 to 3 serve any answers; the others need a method's full list of candidates.
with memberships as (
    select
        *,
        case
            when candidate_count <= 2 then 1
            when candidate_count <= 6 then 2
            when candidate_count <= 15 then 3
            when candidate_count <= 50 then 4
            when candidate_count <= 150 then 5
            else 6
        end as band,
        unnest([
            { 'section': 1, 'name': 'all' },
            { 'section': 2, 'name': pos },
            { 'section': 3, 'name': target || '.' || pos },
            { 'section': 4, 'name': if(reach > 0, 'with a right candidate', null) },
            { 'section': 5, 'name': 'origin ' || origin },
            {
                'section': 5 + band,
                'name': ['0-2', '3-6', '7-15', '16-50', '51-150', '151+'][band] || ' candidates'
            }
        ], recursive := true)
    from item_scores
)

select
    *,
    row_number() over (partition by section, name order by target, pos, id) - 1 as number,
    count(*) over (partition by section, name) as size
from memberships
where name is not null
