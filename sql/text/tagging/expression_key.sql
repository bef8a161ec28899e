-- A word as multiword entries are matched: plurals count as their singular.
-- @function (word_spelling)
select hash(rtrim(word_spelling, 'sx'))
