-- A strength in the synonym graph, on a log scale that starts from 0.
-- @function (graph_strength)
select ln(1 + graph_strength / 0.0003)
