-- Spaces of every width, controls and invisible marks, to put in a regular expression's brackets.
-- @function ()
select '\x00\x02-\x20\x7f-\xa0\x{2000}-\x{200f}\x{2028}-\x{202f}\x{205f}-\x{206f}\x{3000}\x{feff}'
