-- The terms of the dot product (Gábor 2014, eq. 6). One row per sentence, candidate and context.
select
    id,
    candidate,
    context,
    count,
    representation_name,
    case representation_name
        when 'count' then count
        when 'relative' then relative
        when 'normalized' then normalized
        when 'contrastive' then contrastive
        else error('vectors takes count, relative, normalized or contrastive.')
    end as term
from sentence_dimensions
inner join components using (target, pos, context)
cross join representation
