-- The profiles in use, worked out or ready. One row per target.
select * from profiles
union all
select * from ready_profiles
