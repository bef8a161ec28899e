-- A context as the words of one part of speech have it: the one number that `unit_vectors` is sorted on.
-- @function (word_pos, context_number)
select pair_number(list_position(['n', 'v', 'a', 'r', 'np', 'x'], word_pos), context_number)
