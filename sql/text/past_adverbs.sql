-- The first of three symbols that is not an adverb, or else the last. Adverbs are symbols 4 to 6.
-- @function (nearest, farther, farthest)
select if(nearest not between 4 and 6, nearest, if(farther not between 4 and 6, farther, farthest))
