-- The words and punctuation of each passage. One row per token.
with pieces as (
    select id, regexp_extract_all(text, '\s*(?:[\pL\pN]+[''’]?|\S)') as parts from passages
),
cut as (select id, unnest(parts) as part, generate_subscripts(parts, 1)::integer as position from pieces),
placed as (
    select id, position, ltrim(part) as form, (sum(length(part)) over (partition by id order by position))::integer as stop,
        lower(normal_spelling(form)) as spelling
    from cut
)
select id, 1 as sentence, position, (stop - length(form) + 1)::integer as start, stop, form,
    if(spelling in ('la', 'le', 'les', 'un', 'une', 'de', 'des', 'du', 'à', 'en'), spelling, coalesce(lemma, spelling)) as lemma,
    if(spelling in ('la', 'le', 'les', 'un', 'une', 'de', 'des', 'du', 'à', 'en'), 'x', coalesce(pos, 'x')) as pos,
    case pos when 'n' then 'NOUN' when 'v' then 'VERB' when 'a' then 'ADJ' when 'r' then 'ADV' else 'X' end as tag
from placed left join first_readings using (spelling)
