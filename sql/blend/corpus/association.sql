-- How strongly two things go together, from how often they are seen and how often chance would have them.
-- It is a positive PMI, damped so that a single sighting cannot inflate it.
-- @function (seen, expected)
select ln(1 + 2 * seen / expected) * seen / (seen + 0.5)
