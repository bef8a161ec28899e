-- The synsets that a wordnet's files define, while they are loaded. `ili` is WN-LMF's id for the concept.
-- @input
select
    null::integer as file,
    null::bigint as line,
    null::varchar as synset,
    null::varchar as pos,
    null::varchar as ili,
    null::varchar as gloss
where false
