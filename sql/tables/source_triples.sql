-- Dependency triples as loaded. One row per file and distinct triple.
-- Bag-of-words pairs have the relation `fenêtre`, and are stored once, in either order.
-- @table
select
    null::varchar as head,
    null::varchar as head_pos,
    null::varchar as relation,
    null::varchar as dependent,
    null::varchar as dependent_pos,
    null::bigint as freq
where false
