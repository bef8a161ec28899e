-- The sum of a list of vectors.
-- @function (vector_list)
select list_reduce(vector_list, lambda total, term: list_transform(total, lambda number, axis: number + term[axis]))
