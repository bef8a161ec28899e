-- What the default method knows of a word, whatever it would replace. One row per entry.
-- `pronominal` spells a verb that is hardly used without its `se`.
-- A target's candidates are mostly common words, so in this order they lie in few row groups.
-- @stored lookup
with degrees as (
    select entry, count(*) as degree from lexicon_links
    group by entry
)

select
    entry,
    entries.lemma,
    words.word,
    case
        when reflexive > greatest(4 * transitive, 0.1 * words.freq, 3)
            then if(starts_with_vowel(entries.lemma), 's''', 'se ') || entries.lemma
    end as pronominal,
    ln(1 + coalesce(words.freq, 0))::float as frequency,
    ln(1 + coalesce(degree, 0))::float as connections,
    vector,
    filler
from lexicon_entries as entries
left join words using (lemma, pos)
left join verb_objects using (word)
left join entry_vectors using (entry)
left join degrees using (entry)
order by entries.pos asc, frequency desc, entry asc
