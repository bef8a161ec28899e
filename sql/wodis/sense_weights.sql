-- spec for a sense (Gábor 2014, eq. 5), on context numbers: the sum of tf-idf over its candidates and
-- expansion, not the target. One row per target, sense and context whose spec is above 0.
-- Rounded, because parallel sums differ in their last digits and ties must stay ties.
-- The filter keeps DuckDB from summing the whole of `word_vectors` ahead of the join.
select target, pos, sense, context, round(sum(tfidf) filter (sense is not null), 9) as spec
from sense_members
inner join word_vectors using (word)
group by all
