-- `sense_words` with each word's number and frequency. A target with no wordnet sense takes its
-- neighbours, each a sense of its own (Gábor 2014, 3.2). One row per target, sense and word.
-- @bind neighbour_seeds: select target as lemma, pos, word from targets
--   anti join sense_synsets using (target, pos)
-- @cte materialized
select target, pos, sense, lemma, lemma_pos, role, word, freq
from wordnet_sense_words
semi join targets using (target, pos)
union all
select neighbours.lemma, neighbours.pos, neighbour, neighbour, neighbours.pos, 'neighbour', word, freq
from neighbours
inner join words on neighbours.neighbour = words.lemma and neighbours.pos = words.pos
