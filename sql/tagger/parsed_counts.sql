-- Triples from a parser, in the paper's Table 1 format (`cabinet_nc`), while the tagger is built.
-- @input
select
    null::varchar as head,
    null::varchar as relation,
    null::varchar as dependent,
    null::bigint as freq
where false
