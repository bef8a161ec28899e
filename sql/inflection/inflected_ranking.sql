-- The ranking, with each substitute put in the target's place. One row per sentence and substitute.
select
    ranking.*,
    substitute as inflected,
    left(text, start - 1) || substitute || substr(text, stop + 1) as rewritten
from ranking
inner join query_targets using (id)
