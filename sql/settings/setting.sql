-- The value of a setting, as text. The session writes the values in, so that each is a constant.
-- @function (setting_name)
select null::varchar
