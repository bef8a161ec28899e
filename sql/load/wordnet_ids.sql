-- The id under which each synset is stored. One row per id in the files.
-- WN-LMF's lexicons give a concept an id each: all take the one that is Princeton's, or else the first.
with ranked as (
    select
        synset as written,
        first_value(synset) over (
            partition by coalesce(ili, synset)
            order by not regexp_full_match(synset, '\d{8}-[nvar]'), file, line, synset
        ) as synset
    from wordnet_synsets
)

select written, min(synset) as synset
from ranked
group by written
