-- Merges a target's synsets into senses (Gábor 2014, 3.1). One row per target, sense and synset.
-- A sense is a maximal set of candidates. It takes in every synset whose candidates it contains,
-- so a small synset can join several senses.
-- @view
-- @stored
with sets as (
    select target, pos, synset, list(candidate) as candidates
    from synset_candidates
    group by all
),

contained as (
    select
        target,
        pos,
        small.synset,
        large.synset as container,
        -- Of two equal sets, the first synset gives its name to the sense.
        len(large.candidates) > len(small.candidates) or large.synset < small.synset as gives_way
    from sets as small
    inner join sets as large using (target, pos)
    where list_has_all(large.candidates, small.candidates)
),

maximal as (
    select target, pos, synset as container
    from contained
    group by all
    having not bool_or(gives_way)
)

select target, pos, container as sense, synset
from contained
inner join maximal using (target, pos, container)
order by target, pos, sense, synset
