-- Each word's tf-idf vector without its zeros, which are most of it. One row per word and context.
-- @stored
select word, context, tfidf
from pair_weights
where tfidf > 0
order by word, context
