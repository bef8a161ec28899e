-- The warehouse's settings, which `wodis-sql settings` changes. One row per setting.
-- The defaults are the .tsv files of this folder.
-- @view
-- @column name: The setting's name.
-- @column value: Its value in this warehouse.
-- @column default_value: Its value in a new warehouse.
-- @column description: What it does.
select
    null::varchar as name,
    null::varchar as value,
    null::varchar as default_value,
    null::varchar as description
where false
