-- Synonym and antonym pairs as loaded. One row per source, entry, meaning and related word.
-- `pos` is null where the file gives none. `meaning` numbers a MyThes entry's lines from 1, and is null in
-- a plain list. `position` numbers the words of a line.
-- `relation` is `synonym` or `antonym`. `weight` is null where the file has none.
-- @table
select
    null::varchar as lemma,
    null::varchar as pos,
    null::integer as meaning,
    null::integer as position,
    null::varchar as relation,
    null::varchar as related,
    null::double as weight
where false
