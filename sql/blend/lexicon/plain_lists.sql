-- The thesauri that are plain lists of pairs, as users' own are, and not MyThes files. One row per source.
select source
from source_thesaurus
group by source
having count(meaning) = 0
