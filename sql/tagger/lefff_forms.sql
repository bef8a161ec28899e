-- The Lefff in the warehouse's spelling and parts of speech, less its markup entries.
-- One row per row of `source_forms`.
with entries as (
    select
        with_ligature(normal_spelling(regexp_replace(form, '__\w+$', ''))) as form,
        with_ligature(normal_spelling(regexp_replace(lemma, '\?.*|__\w+$', ''))) as lemma,
        case
            when category in ('v', 'auxAvoir', 'auxEtre') then 'v'
            when category in ('adv', 'advneg') then 'r'
            when category = 'nc' then 'n'
            when category = 'adj' then 'a'
            when category = 'np' then 'np'
            else 'x'
        end as pos,
        if(pos = 'v', 'v', category) as category,
        regexp_replace(coalesce(features, ''), '_.*|^e$', '') as features
    from lefff_lines
),

spelled as (
    select * from entries
    where regexp_matches(form, '^[\pL-][^_]*$') and regexp_matches(lemma, '^[^_]+$')
),

-- The Lefff files `tendue` under `tendre`; as an adjective its lemma is `tendu`.
participles as (
    select lemma, min(form) as masculine
    from spelled
    where pos = 'v' and features in ('Kms', 'Km', 'K')
    group by lemma
),

lemmatised as (
    select distinct
        form,
        case
            when pos = 'a' and features like 'K%' then coalesce(masculine, form)
            when pos = 'np' then lemma
            else lower(lemma)
        end as lemma,
        pos,
        category,
        features
    from spelled
    left join participles using (lemma)
)

select
    * exclude (form),
    length(lemma) - shared_length(form, lemma) as dropped,
    form[shared_length(form, lemma) + 1:] as ending
from lemmatised
order by pos, lemma, features, form, category
