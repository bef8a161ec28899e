-- One row, to index by a symbol's number plus one.
-- @stored small
select
    list(symbol order by number) as symbol_letters,
    list(tag order by number) as symbol_tags,
    list(pos order by number) as symbol_pos
from symbols
