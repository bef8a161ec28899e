-- Whether two packed readings can have the same gender (bits 12 and 13) and number (14 and 15).
-- @function (one_reading, other_reading)
select (one_reading & other_reading & 12288) > 0 and (one_reading & other_reading & 49152) > 0
