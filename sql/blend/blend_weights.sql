-- The weights of the default method. One row per column of `blend_features` that is a feature.
-- `wodis-sql fit` learns them, and `wodis-sql settings` changes one.
-- @view
-- @column feature: The column of `blend_features`.
-- @column weight: What one unit of it adds to a score.
select name[length('weight_') + 1:] as feature, value::double as weight
from settings
where starts_with(name, 'weight_')
