-- A CSV cell that a spreadsheet shows as text: an apostrophe goes before what it would run as a formula.
-- @function (cell)
select if(ascii(cell) in (9, 13, 43, 45, 61, 64) and length(cell) > 1, '''' || cell, cell)
