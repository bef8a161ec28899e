-- The integer that `paradigms` is sorted on. Unlike `hash`, it is the same in every version of DuckDB,
-- so an exported file finds its rows in any client.
-- @function (keyed_word, keyed_role)
select (md5_number(keyed_word || ' ' || keyed_role) & 9223372036854775807)::bigint
