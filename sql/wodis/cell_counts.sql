-- The counts that go into `vector_cells`. One row per target, candidate and context that it occurs with.
-- Whole vectors read their candidates' rows; a sentence binds this to `sentence_counts`.
select * from candidate_counts
