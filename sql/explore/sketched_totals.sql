-- The totals that sketches divide by: those of all sources together, unless bound to one.
select * from sketch_totals
where source = ''
