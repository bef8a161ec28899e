-- The tagger's lexicon, ready to look up. One row per spelling, shape or ending.
-- `edits` gives each reading's lemma: the number of letters to drop, as a character, then those to add.
-- @stored lookup
with readings as (
    select
        * exclude (readings),
        unnest(readings, recursive := true),
        generate_subscripts(readings, 1) as place
    from source_spellings
),

packed as (
    select
        readings.*,
        packed_reading(score, coalesce(governs, 0), agreement, place, number, class) as reading,
        chr(48 + dropped) || ending as edit
    from readings
    inner join symbols using (symbol)
    left join source_governors
        on left(spelling, length(spelling) - dropped) || ending = lemma and symbols.pos = source_governors.pos
)

select
    spelling_key(spelling) as entry_key,
    any_value(profile) as profile,
    any_value(name_score) as name_score,
    any_value(acronym_score) as acronym_score,
    any_value(reading) filter (place = 1) as reading_1,
    any_value(reading) filter (place = 2) as reading_2,
    any_value(reading) filter (place = 3) as reading_3,
    any_value(reading) filter (place = 4) as reading_4,
    concat_ws(
        ' ',
        any_value(edit) filter (place = 1),
        any_value(edit) filter (place = 2),
        any_value(edit) filter (place = 3),
        any_value(edit) filter (place = 4)
    ) as edits
from packed
group by entry_key
order by entry_key
