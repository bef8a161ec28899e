-- The inflected forms of French words, from the Lefff. One row per form, lemma and set of features.
-- A null gender or number means that the form serves for both.
-- @view
-- @column form: The word as it is written in a sentence.
-- @column gender: m or f.
-- @column number: s or p.
-- @column person: 1, 2 or 3, for a conjugated verb.
-- @column tense: For a verb: present, imperfect, past, future, conditional, subjunctive,
--   past_subjunctive, imperative, infinitive, present_participle or past_participle.
--   An adjective that is a participle has past_participle.
with by_tense as (
    select
        *,
        unnest(coalesce(nullif(regexp_extract_all(features, '[A-Z]'), []), [null])) as tense_code
    from lefff_entries
),

by_person as (
    select
        *,
        unnest(coalesce(nullif(regexp_extract_all(features, '[123]'), []), [null])) as person_code
    from by_tense
)

select
    form,
    lemma,
    pos,
    nullif(regexp_extract(features, '[mf]'), '') as gender,
    nullif(regexp_extract(features, '[sp]'), '') as number,
    person_code::tinyint as person,
    case tense_code
        when 'P' then 'present'
        when 'I' then 'imperfect'
        when 'J' then 'past'
        when 'F' then 'future'
        when 'C' then 'conditional'
        when 'S' then 'subjunctive'
        when 'T' then 'past_subjunctive'
        when 'Y' then 'imperative'
        when 'W' then 'infinitive'
        when 'G' then 'present_participle'
        when 'K' then 'past_participle'
    end as tense
from by_person
