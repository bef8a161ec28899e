-- A wordnet's relations, under WOLF's names.
-- One row per source and link: `related` is the `relation` of `synset`.
-- @table
select
    null::varchar as synset,
    null::varchar as relation,
    null::varchar as related
where false
