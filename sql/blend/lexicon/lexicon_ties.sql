-- What each lexicon says of two words. One row per lexicon and ordered pair of entries.
-- A synset or a translation gives each of its pairs a share that falls as it holds more words.
-- `trust` weighs the kinds of lexicon against each other: WOLF was built automatically.
with memberships as (
    select source as origin, 0.3 as trust, synset as gathering, entry from synset_entries
    union
    select source, 1, concat_ws(' ', listed.pos, language, translation), entry
    from source_translations as listed
    inner join
        lexicon_entries as entries
        on bare_lemma(listed.lemma, listed.pos) = entries.lemma and listed.pos = entries.pos
),

shares as (
    select *, 1 / count(*) over (partition by origin, gathering) as share from memberships
),

near_synsets as (
    select synset, related from synset_relations
    where relation in ('hypernym', 'similar_to', 'verb_group')
),

-- `fixé` can replace the adjective `posé` because `fixer` can replace `poser`.
participles as (
    select distinct forms.lemma as verb, entry as adjective
    from lefff_entries as forms
    inner join lexicon_entries as entries on forms.form = entries.lemma
    where forms.pos = 'v' and features in ('Kms', 'Km') and entries.pos = 'a'
),

one_way as (
    select own.origin, own.trust, own.entry, other.entry as other, own.share as tie
    from shares as own
    inner join shares as other on own.origin = other.origin and own.gathering = other.gathering
    where own.entry < other.entry
    union all
    select 'near synset', 0.2, own.entry, other.entry, other.share
    from near_synsets
    inner join shares as own on near_synsets.synset = own.gathering
    inner join shares as other on near_synsets.related = other.gathering
    union all
    select source, 1, own.entry, other.entry, weight
    from thesaurus_pairs as pairs
    inner join lexicon_entries as own on pairs.lemma = own.lemma and pairs.pos = own.pos
    inner join lexicon_entries as other on pairs.related = other.lemma and pairs.pos = other.pos
    where relation = 'synonym'
    union all
    select 'participle', 0.3, own.adjective, other.adjective, weight
    from thesaurus_pairs as pairs
    inner join participles as own on pairs.lemma = own.verb
    inner join participles as other on pairs.related = other.verb
    where relation = 'synonym' and pairs.pos = 'v'
)

select origin, trust, unnest([entry, other]) as entry, unnest([other, entry]) as other, tie
from (
    select origin, trust, least(entry, other) as entry, greatest(entry, other) as other, sum(tie) as tie
    from one_way
    where one_way.entry != one_way.other
    group by all
)
