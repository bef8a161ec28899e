-- `cell_counts` for a few contexts of many candidates. One row per cell whose count is above 0.
-- Unlike an outer join, an inner one skips most of `word_pairs`.
select target, pos, cells.word, cells.context, word_pairs.freq as links
from vector_cells as cells
inner join word_pairs on word_pairs.pair = pair_number(cells.word, cells.context)
