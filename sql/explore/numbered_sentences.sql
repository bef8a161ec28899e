-- The corpus sentences under numbers, in the order in which they were loaded. One row per sentence.
-- @stored
select (row_number() over ())::integer as sentence_number, *
from source_sentences
