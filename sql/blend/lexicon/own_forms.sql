-- For each entry, the entries that only repeat it: `yeux` for `œil`, `cle` for `clé`, `carte bancaire` for
-- `carte`. One row per ordered pair.
with inflections as (
    select own.entry, other.entry as other
    from lefff_entries
    inner join lexicon_entries as own using (lemma, pos)
    inner join lexicon_entries as other on lefff_entries.form = other.lemma and lefff_entries.pos = other.pos
),

outlines as (
    select entry, pos, regexp_replace(strip_accents(lower(lemma)), '[ -]', '', 'g') as outline from lexicon_entries as entries
)

select unnest([entry, other]) as entry, unnest([other, entry]) as other from inflections
union
select own.entry, other.entry
from outlines as own
inner join outlines as other using (pos, outline)
union
select entries.entry, phrases.entry
from (select entry, pos, unnest(regexp_split_to_array(lemma, '[ '']')) as lemma from lexicon_entries as entries) as phrases
inner join lexicon_entries as entries using (lemma, pos)
