-- Whether two words can have the same gender and number. Bits: masculine, feminine, singular, plural.
-- @function (one_agreement, other_agreement)
select (one_agreement & other_agreement & 3) > 0 and (one_agreement & other_agreement & 12) > 0
