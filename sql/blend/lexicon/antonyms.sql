-- Pairs of opposite words, which are never offered for each other. One row per ordered pair of entries.
-- A wordnet or a negative prefix makes an antonym unless a thesaurus has the two as synonyms (dénommer).
-- Two wordnets that agree outweigh it: LibreOffice's has `acheter` for `vendre`.
-- @define <prefixes>: in,im,il,ir,dé,dés,des,dis,mal,mé,més,non-,non ,anti,anti-,a
with listed as (
    select own.entry, other.entry as other, relation
    from thesaurus_pairs as pairs
    inner join lexicon_entries as own on pairs.lemma = own.lemma and pairs.pos = own.pos
    inner join lexicon_entries as other on pairs.related = other.lemma and pairs.pos = other.pos
),

negations as (
    select entry, pos, prefix, lemma[length(prefix) + 1:] as stem
    from lexicon_entries as entries
    cross join unnest(string_split('<prefixes>', ',')) as prefixes (prefix)
    -- On a verb, these mean `into` or `towards`: importer, amener.
    where starts_with(lemma, prefix) and not (pos = 'v' and prefix in ('in', 'im', 'a'))
),

presumed as (
    select
        own.entry,
        other.entry as other,
        count(distinct own.source) filter (where own.source = other.source) > 1 as is_sure
    from synset_relations
    inner join synset_entries as own using (synset)
    inner join synset_entries as other on synset_relations.related = other.synset
    where relation = 'near_antonym'
    group by all
    union
    select negations.entry, entries.entry, false
    from negations
    inner join lexicon_entries as entries on negations.stem = entries.lemma and negations.pos = entries.pos
),

synonyms as (
    select unnest([entry, other]) as entry, unnest([other, entry]) as other from listed
    where relation = 'synonym'
),

opposed as (
    select entry, other from listed
    where relation = 'antonym'
    union
    select entry, other from presumed
    where is_sure
    union
    select entry, other from presumed
    anti join synonyms using (entry, other)
)

select distinct unnest([entry, other]) as entry, unnest([other, entry]) as other
from opposed
