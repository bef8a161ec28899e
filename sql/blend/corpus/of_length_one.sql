-- A vector scaled to length 1. The outer list works its length out once, not once for each number.
-- @function (long_vector)
select
    [
        [(number / full_length)::float for number in long_vector]
        for full_length in [sqrt(list_inner_product(long_vector, long_vector)) + 1e-9]
    ][1]
