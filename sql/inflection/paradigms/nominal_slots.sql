-- The Lefff's nouns and adjectives, less abbreviations, slang and misprints.
-- One row per lemma, with its best form in each gender and number, or null where it has none.
with spelled as (
    select * replace (replace(form, 'aeux', 'aux') as form)
    from forms
    where
        pos in ('n', 'a')
        and (form = lemma or (form = lower(form) and not regexp_matches(form, '\.|''$|ûs$')))
        and length(form) >= length(lemma) - 1
        and form not in ('bel', 'nouvel', 'vieil', 'fol', 'mol')
),

-- Of two forms: the lemma itself, then a plural in -ux (`idéaux`, `yeux`), then the most regular.
ranked as (
    select
        *,
        row_number() over (
            partition by lemma, pos
            order by
                (form = lemma) = (number is distinct from 'p') desc,
                form like '%ux' desc,
                form = lemma || 's' desc,
                starts_with(form, lemma) desc,
                form like '%euse%' desc,
                length(form) desc,
                form
        ) as preference,
        coalesce(gender, 'm') = 'm' as is_masculine,
        coalesce(gender, 'f') = 'f' as is_feminine,
        coalesce(number, 's') = 's' as is_singular,
        coalesce(number, 'p') = 'p' as is_plural
    from spelled
)

select
    lemma,
    pos,
    arg_min(form, preference) filter (is_masculine and is_singular) as masculine,
    arg_min(form, preference) filter (is_feminine and is_singular) as feminine,
    arg_min(form, preference) filter (is_masculine and is_plural) as masculine_plural,
    arg_min(form, preference) filter (is_feminine and is_plural) as feminine_plural
from ranked
group by lemma, pos
