-- The token in one of `text_pieces`: less its blanks, and with its hyphen back.
-- @function (text_piece)
select regexp_replace(replace(text_piece, chr(1), '-'), '^[\pZ\pC]+(.)', '\1')
