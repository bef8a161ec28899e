-- Each entry's vector plus the direction in which its synonyms lie, both of length 1. Either stands in for
-- the other, so a rare word or a phrase is judged by its synonyms. One row per entry that has either.
-- `vector` comes from `word_embeddings`, and `filler` from the cloze vectors, where synonyms count for half,
-- even as a stand-in: else `faire halte` would fit as well as `arrêter`, whatever the object.
with own as materialized (
    select entry, 1.0 as synonym_share, vector::float[] as vector
    from lexicon_entries
    inner join word_embeddings using (lemma, pos)
    union all
    select entry, 0.5, of_length_one(vector)
    from lexicon_entries
    inner join source_cloze on kind = 'filler' and lemma || '.' || pos = name
),

around as (
    select
        lexicon_links.entry,
        synonym_share,
        vector_sum(list([number * strength for number in vector])) as total
    from lexicon_links
    inner join own on lexicon_links.other = own.entry
    group by lexicon_links.entry, synonym_share
),

paired as (
    select
        entry,
        synonym_share,
        vector,
        [number * synonym_share for number in coalesce(of_length_one(total), vector)]::float[] as pull
    from own
    full join around using (entry, synonym_share)
),

mixed as (
    select
        entry,
        synonym_share,
        vector_sum([coalesce(vector, pull), pull])::float[96] as mixture
    from paired
)

select
    entry,
    any_value(mixture) filter (synonym_share = 1) as vector,
    any_value(mixture) filter (synonym_share < 1) as filler
from mixed
group by entry
