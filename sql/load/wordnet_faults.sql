-- Dangling links in the wordnet being loaded. One row per fault.
select
    file,
    line,
    1 as priority,
    format(
        '{} has a {} link to {}, which no file defines. Mend the id, or load its file in the same command.',
        synset[:60], relation[:60], related[:60]
    ) as cause
from outside_links
where not may_leave
