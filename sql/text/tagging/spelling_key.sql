-- A spelling as an integer. Short words are the common ones, and sort together: a sentence then reads
-- few row groups of `spelling_entries`.
-- @function (keyed_spelling)
select (least(strlen(keyed_spelling), 31)::ubigint << 58::ubigint) + (hash(keyed_spelling) >> 6::ubigint)
