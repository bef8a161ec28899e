-- The links that sketches count: those of every source, unless bound to one.
select * from sketch_edges
