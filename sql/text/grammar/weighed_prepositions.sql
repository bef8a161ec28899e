-- The prepositions whose heads are told apart by how often each lemma takes them.
-- @function ()
select ['de', 'à', 'en', 'dans', 'pour', 'par', 'sur', 'avec', 'entre']
