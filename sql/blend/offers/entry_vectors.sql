-- Each entry's vector plus the direction in which its synonyms lie, both of length 1. Either stands
-- in for the other, so a rare word or a phrase is judged by its synonyms. One row per entry that has either.
with own as materialized (
    select entry, vector::float[] as vector
    from lexicon_entries
    inner join word_embeddings using (lemma, pos)
),

summed as (
    select lexicon_links.entry, vector_sum(list([number * strength for number in vector])) as total
    from lexicon_links
    inner join own on lexicon_links.other = own.entry
    group by lexicon_links.entry
),

scaled as (
    select entry, [number / length for number in total]::float[] as synonym_vector
    from (select *, sqrt(list_inner_product(total, total)) + 1e-9 as length from summed)
)

select
    entry,
    vector_sum(
        [coalesce(own.vector, scaled.synonym_vector), coalesce(scaled.synonym_vector, own.vector)]
    )::float[128] as vector
from own
full join scaled using (entry)
