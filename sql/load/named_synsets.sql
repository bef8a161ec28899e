-- `wordnet_synsets` under their stored ids. One row per synset.
select
    wordnet_ids.synset,
    min(pos) as pos,
    arg_min(gloss, (file, line)) as gloss
from wordnet_synsets as given
inner join wordnet_ids on given.synset = wordnet_ids.written
group by all
