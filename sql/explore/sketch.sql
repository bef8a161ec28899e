-- One lemma's rows of `sketches`, most frequent slot first, counted in all sources or in one.
-- Example: select * from sketch('avocat', of_pos := 'n') where rank <= 5
-- @macro (of_lemma, of_pos := null, in_source := null)
-- @bind sketched_edges: select * from sketch_edges where in_source is null or source = in_source
-- @bind sketched_totals: select * from sketch_totals where source = coalesce(in_source, '')
-- @column freq: How often the two words are linked in this slot.
select *
from sketches
where lemma = of_lemma and (of_pos is null or pos = of_pos)
order by word_freq desc, pos asc, slot_freq desc, slot asc, rank asc
