-- The spelling under which an answer meets the gold. Apostrophes, spaces and `œ` do not count; case does.
-- @function (answer_text)
select replace(trim(normal_spelling(answer_text)), 'œ', 'oe')
