-- Each word that can have a head, with the roles of the 40 tokens on either side. One row per word.
with placed as (
    select *, unnest(range(1, len(words) + 1)) as place, unnest(string_split(roles, '')) as role
    from sentence_roles
)

select *, roles[greatest(place - 40, 1):place - 1] as behind, roles[place + 1:place + 40] as ahead
from placed
where role in 'SZJEOQCmVWBIUGKAFaRTnx'
