-- What `wodis-sql tag` shows. One row per token; sentences are numbered through all the passages.
with placed as (
    select
        *,
        dense_rank() over (order by id, sentence) as number,
        row_number() over (partition by id, sentence order by position) as place
    from tokens
),

governed as (
    select id, governed.position, min((governor.position, relation)) as link
    from word_relations
    group by all
)

select
    number as sentence,
    place as position,
    form,
    lemma,
    pos,
    tag,
    expression,
    link[2] as relation,
    link[1] - placed.position + place as head
from placed
left join governed using (id, position)
order by number, place
