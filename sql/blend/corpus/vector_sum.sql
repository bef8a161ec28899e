-- The sum of a list of vectors. sqlfluff cannot parse a lambda with two parameters.
-- @function (vector_list)
select list_reduce( -- noqa: PRS
    vector_list,
    lambda total, term: list_transform(total, lambda number, axis: number + term[axis])
)
