-- Two words' numbers as one, which sorts as they do.
-- @function (first_word, second_word)
select first_word * 2147483648::bigint + second_word
