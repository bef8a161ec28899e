-- The words that `load wordnet` stores. One row per synset and lemma.
-- Where a synset has a word in several cases, a name keeps its capitals and any other word loses them.
with names as (
    select distinct synset, true as is_name from named_links
    where relation = 'instance_hypernym'
)

select
    synset,
    if(any_value(is_name), min(lemma), max(lemma)) as lemma,
    coalesce(any_value(named_synsets.pos), synset[-1]) as pos
from named_words
left join named_synsets using (synset)
left join names using (synset)
where not is_english
group by synset, lower(named_words.lemma)
order by 3, 1, 2
