-- How strongly two things go together: ln(1 + seen / expected by chance), damped when seen is small.
-- It is a positive PMI that a single sighting cannot inflate.
-- @function (seen, expected)
select ln(1 + seen / expected) * seen / (seen + 1)
