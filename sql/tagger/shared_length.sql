-- How many first letters two words have in common.
-- @function (one_word, other_word)
select len(list_filter(range(1, length(one_word) + 1), lambda size: one_word[:size] = other_word[:size]))
