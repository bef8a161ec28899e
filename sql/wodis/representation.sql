-- The vectors that the dot product uses. One row; `--vectors` binds it to another name.
select 'normalized' as representation_name
