-- The parts of speech that each label of `thesaurus_rows` names, such as `(Adjectif Nom)`. One row per label.
with named as (
    select
        tags,
        list_distinct([coarse_pos(tag) for tag in regexp_extract_all(tags, '(?i)nom propre|\pL+')]) as parts
    from (select distinct tags from thesaurus_rows)
)

select tags, if(len(parts) > 1, list_filter(parts, lambda part: part != 'x'), parts) as parts
from named
