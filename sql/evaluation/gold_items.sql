-- The items of the gold. One row per item; `namesakes` counts those that have its id.
select target, pos, id, count(*) over (partition by id) as namesakes
from (select distinct target, pos, id from gold)
