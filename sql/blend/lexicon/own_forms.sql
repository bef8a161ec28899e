-- The entries that only repeat each other: `œil` and `yeux`, `clé` and `cle`, `carte` and `carte bancaire`.
-- One row per ordered pair, each entry with itself included.
with outlines as (
    select entry, pos, regexp_replace(strip_accents(lower(lemma)), '[ -]', '', 'g') as outline
    from lexicon_entries
),

parts as (
    select entry, pos, unnest(regexp_split_to_array(lemma, '[ '']')) as part from lexicon_entries
    union all
    select entry, pos, form from lefff_entries
    inner join lexicon_entries using (lemma, pos)
),

one_way as (
    select parts.entry, others.entry as other
    from parts
    inner join lexicon_entries as others on parts.part = others.lemma and parts.pos = others.pos
    union
    select own.entry, other.entry
    from outlines as own
    inner join outlines as other using (pos, outline)
)

select distinct unnest([entry, other]) as entry, unnest([other, entry]) as other
from one_way
