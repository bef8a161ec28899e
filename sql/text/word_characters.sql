-- The characters that words are made of, to put in a regular expression's brackets: digits, letters,
-- combining accents and the soft hyphen. `\pL` would take a millisecond to compile at each query.
-- @function ()
select '0-9A-Za-zÀ-ÖØ-öø-ɏ\x{ad}\x{300}-\x{1fff}\x{3040}-\x{d7ff}\x{fb00}-\x{fb06}'
