-- The four forms of each noun. One row per noun, and one per plural, since lexicons list some (`vacances`).
with listed as (
    select
        *,
        coalesce(masculine, feminine) as singular,
        coalesce(masculine_plural, feminine_plural) as plural,
        if(regexp_matches(lemma, '[ai]$|-'), lemma, string_split(guessed_forms(lemma, 'a'), '|')[3])
            as regular_plural
    from nominal_slots
    left join noun_genders using (lemma)
    where pos = 'n'
),

-- The Lefff marks some singulars as plural only.
repaired as (
    select
        lemma,
        coalesce(usual_gender, if(lemma in (masculine, masculine_plural), 'm', 'f')) as gender,
        if(singular is not null or not regexp_matches(lemma, '[sxai]$|-'), lemma, null) as singular,
        if(plural != lemma or singular is not null and plural is not null, plural, regular_plural) as plural,
        usual_gender is null and masculine is not null and feminine is not null as is_paired,
        has_both,
        feminine,
        feminine_plural
    from listed
),

nouns as (
    select
        lemma,
        gender,
        is_paired or regexp_matches(lemma, '^(femme|fille|dame|mère|sœur)$|[^a]trice$') as is_person,
        case
            when is_paired then [singular, feminine, plural, feminine_plural]
            when has_both then [singular, singular, plural, plural]
            when gender = 'm' then [singular, null, plural, null]
            else [null, singular, null, plural]
        end as slots
    from repaired
),

plurals as (
    select
        slots[3 + (gender = 'f')::integer] as lemma,
        gender,
        false as is_person,
        if(gender = 'm', [null, null, slots[3], null], [null, null, null, slots[4]]) as slots
    from nouns
)

select * from nouns
union all
select distinct on (lemma) * from plurals
anti join nouns using (lemma)
order by lemma, gender
