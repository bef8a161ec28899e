-- The links being loaded whose far end neither their files nor the warehouse define. One row per link.
select *
from named_links
where
    not is_defined
    and related not in (
        select synset from source_synsets cross join replaced_source
        where source != replaced
    )
