-- All the co-occurrences of each candidate. One row per target, candidate and context.
-- @cte not materialized
select target, pos, candidate, word, context, word_pairs.freq as links
from candidate_words
inner join word_pairs using (word)
