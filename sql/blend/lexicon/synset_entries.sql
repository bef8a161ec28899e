-- The synsets of each entry, in all wordnets. One row per source, synset and entry.
select distinct source, synset, entry, entries.pos
from source_synset_words as listed
inner join
    lexicon_entries as entries
    on bare_lemma(listed.lemma, listed.pos) = entries.lemma and listed.pos = entries.pos
