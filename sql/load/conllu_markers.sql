-- What the grammatical words that hang from a word say about it. One row per word that has any.
-- A marker of several words is named in full: `grâce à`, `au sein de`, `parce que`.
with parts as (
    select
        if(label in ('fixed', 'mwe'), parent, node) as node,
        position,
        regexp_replace(replace(lower(normal_spelling(form)), 's''', 'si'), '''$', 'e') as part
    from conllu_trees
    where
        label in ('fixed', 'mwe')
        or node in (
            select parent from conllu_trees
            where label in ('fixed', 'mwe')
        )
),

phrases as (
    select node, string_agg(part, ' ' order by position) as words
    from parts
    group by node
),

contracted as (
    select
        node,
        replace(replace(replace(words, 'à les ', 'aux '), 'à le ', 'au '), 'de le ', 'du ') as joined,
        regexp_replace(joined, '^(jusqu|d)e ([àa])', '\1''\2') as expression
    from phrases
),

markers as (
    select parent, position, label, coalesce(expression, lower(lemma)) as marker
    from conllu_trees
    left join contracted using (node)
    where
        label in ('case', 'mark', 'cc', 'cop', 'aux:pass', 'auxpass', 'aux_pass')
        and marker similar to '.*\pL.*'
)

select
    parent as node,
    arg_max(marker, position) filter (where label in ('case', 'mark')) as preposition,
    arg_max(marker, position) filter (where label = 'cc') as conjunction,
    bool_or(label = 'cop') as is_predicate,
    bool_or(label like 'aux%') as is_passive
from markers
group by parent
