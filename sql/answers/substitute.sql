-- The substitutes for the bracketed word of a sentence, best first. One row per substitute.
-- Example: select * from substitute('La police a [arrêté] le suspect.', method := 'wodis')
-- @macro (sentence, method := 'blend', target := null, pos := null, top := 10, vectors := 'normalized')

-- The subqueries keep DuckDB from confusing these parameters with the inner macros' columns.
select *
from
    substitute_blend(
        (select sentence), given_target := (select target), given_pos := (select pos), given_top := top
    )
where if(method in ('blend', 'wodis'), method = 'blend', error('method takes blend or wodis.'))
union all
select *
from
    substitute_wodis(
        (select sentence),
        given_target := (select target),
        given_pos := (select pos),
        given_top := top,
        given_vectors := vectors
    )
where method = 'wodis'
order by rank
