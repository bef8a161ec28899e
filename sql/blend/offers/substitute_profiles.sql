-- What the default method knows of a word, whatever it would replace. One row per entry.
-- @stored
select
    entry,
    entries.lemma,
    entries.pos,
    words.word,
    coalesce(words.freq, 0) as freq,
    if(is_pronominal, if(starts_with_vowel(entries.lemma), 's''', 'se ') || entries.lemma, null) as pronominal,
    vector,
    slot_use
from lexicon_entries as entries
left join words using (lemma, pos)
left join slot_habits using (word)
left join word_embeddings using (word)
order by entry
