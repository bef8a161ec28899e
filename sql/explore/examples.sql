-- A lemma in context, in corpus order: the sentences behind a count. One row per occurrence.
-- With a collocate, only the occurrences that are linked to it.
-- Example: select * from examples('fleuve', with_collocate := 'large')
-- @macro (of_lemma, with_collocate := null, of_pos := null, with_pos := null, in_source := null,
--   top := null)
-- @bind concordance_hits: select lemma, pos, sentence_number from sentence_index
--   where lemma = of_lemma and (of_pos is null or pos = of_pos) and (in_source is null or source = in_source)
--   and (with_collocate is null
--   or sentence_number in (select sentence_number from sentence_index where lemma = with_collocate))
--   order by sentence_number limit if(with_collocate is null, top, null)
-- @column slots: How the occurrence is linked to the collocate; empty if none was asked for.
with linked as (
    select
        * exclude (links),
        list_transform(
            list_filter(
                concordance.links,
                lambda link: link.collocate = with_collocate and coalesce(link.collocate_pos = with_pos, true)
            ),
            lambda link: link.slot
        ) as slots
    from concordance
)

select *
from linked
where with_collocate is null or len(slots) > 0
order by sentence_number, length(text_before)
limit top
