-- The trees in the shape of Universal Dependencies, where content words govern. One row per word.
-- The French Treebank has a preposition, a conjunction or `être` govern the word that it introduces.
-- That word takes the place of the highest of them, and they hang from it.
-- @cte materialized
with recursive introducers as (
    select
        governors.node,
        min(complements.node) as complement,
        case
            when arg_min(complements.label, complements.node) = 'dep_coord' then 'cc'
            when arg_min(complements.label, complements.node) = 'ats' then 'cop'
            else 'case'
        end as role
    from conllu_nodes as complements
    inner join conllu_nodes as governors on complements.parent = governors.node
    where
        complements.label in ('prep', 'obj_p', 'sub', 'obj_cpl', 'dep_coord', 'obj', 'ats')
        and case complements.label
            when 'ats' then governors.lemma = 'être'
            when 'dep_coord' then true
            else governors.pos = 'x' and governors.tag in ('P', 'P+D', 'CS', 'ADP', 'SCONJ')
        end
    group by governors.node
),

descents as (
    select node, complement, 1 as depth from introducers
    union all
    select descents.node, introducers.complement, depth + 1
    from descents
    inner join introducers on descents.complement = introducers.node
    where depth < 8
),

content_words as (
    select node, arg_max(complement, depth) as content_word, max(depth) as depth
    from descents
    group by node
),

taken_places as (
    select content_word as node, arg_max(parent, depth) as parent, arg_max(label, depth) as label
    from content_words
    inner join conllu_nodes using (node)
    group by content_word
)

select
    nodes.* exclude (parent, label, pos),
    coalesce(
        own.content_word,
        above.content_word,
        if(taken_places.node is null, nodes.parent, taken_places.parent)
    ) as parent,
    coalesce(introducers.role, taken_places.label, nodes.label) as label,
    if(introducers.role is not null or nodes.label like 'aux%' or nodes.label = 'cop', 'x', nodes.pos) as pos
from conllu_nodes as nodes
left join introducers on nodes.node = introducers.node
left join content_words as own on nodes.node = own.node
left join taken_places on nodes.node = taken_places.node
left join content_words as above
    on if(taken_places.node is null, nodes.parent, taken_places.parent) = above.node
