-- What is wrong in `triple_rows`. One row per fault.
with word_faults as (
    select
        written,
        written_pos,
        case
            when lemma = '' then 'a word is missing. Write `cabinet_nc de avocat_nc 131`, split by tabs.'
            when length(lemma) > 1000 then 'a word has over 1,000 characters. Is this the right file?'
            when tag = ''
                then format('`{}` has no part of speech. Write `avocat_nc`, or use head_pos.', lemma[:60])
        end as cause
    from triple_words
    where cause is not null
),

count_faults as (
    select
        written,
        case
            when written = ''
                then 'the count is missing. Write `cabinet_nc de avocat_nc 131`, split by tabs.'
            when number < 0 then format('the count {} is negative. Mend or remove the line.', written[:60])
            when number > 1e12 then format('the count {} is over the limit of 10^12.', written[:60])
            else format('the count `{}` is not plainly a whole number. Write 1200 or 1 200.', written[:60])
        end as cause
    from triple_counts
    where freq is null
)

select file, line, 1 as priority, cause
from triple_rows
inner join count_faults on triple_rows.freq = count_faults.written
union all
select file, line, 2, cause
from triple_rows
inner join word_faults on head = written and head_pos = written_pos
union all
select file, line, 3, cause
from triple_rows
inner join word_faults on dependent = written and dependent_pos = written_pos
union all
select file, line, 4, 'the relation is missing. Give one, such as sujet, objet or de.'
from triple_rows
where relation = ''
