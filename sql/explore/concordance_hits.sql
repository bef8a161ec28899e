-- The words and sentences that the concordance shows: all of them, unless bound to a few.
select lemma, pos, sentence_number from sentence_index
