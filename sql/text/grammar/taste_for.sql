-- How readily a packed reading takes the preposition at this place in `weighed_prepositions`: from 0, in
-- under one of its triples in 256, to 7, doubling at each step. Each has three bits, from bit 16.
-- @function (packed_reading, preposition_place)
select (packed_reading >> (13 + 3 * preposition_place)) & 7
