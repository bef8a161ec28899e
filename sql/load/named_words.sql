-- `wordnet_words` under their synsets' stored ids, spelt as lemmas. One row per word as written.
select
    file,
    line,
    position,
    coalesce(wordnet_ids.synset, given.synset) as synset,
    is_english,
    if(is_english, replace(word, '_', ' '), lemma_spelling(word)) as lemma
from wordnet_words as given
left join wordnet_ids on given.synset = wordnet_ids.written
where lemma != ''
