-- Where a pattern that ends in `$` starts to match, or one past the end if it does not.
-- @function (matched_kinds, end_pattern)
select length(regexp_replace(matched_kinds, end_pattern, '')) + 1
