-- The tagger's lexicon, ready to look up. One row per spelling, shape or ending.
-- A reading is one integer, so that the largest is the best. Its fields start at these bits:
--   0 place of its lemma, 3 class, 7 symbol, 12 agreement, 16 prepositions taken, 43 letter, 50 score.
-- `edits` gives each lemma: the number of letters to drop, as one character, then the letters to add.
-- @stored lookup
with unnested as (
    select
        * exclude (readings),
        unnest(readings, recursive := true),
        generate_subscripts(readings, 1) as place
    from source_spellings
),

lemmatised as (
    select *, left(spelling, length(spelling) - dropped) || ending as lemma
    from unnested
    inner join symbols using (symbol)
),

packed as (
    select
        *,
        place + (class << 3) + (number << 7) + (agreement::bigint << 12)
        + (coalesce(governs, 0)::bigint << 16) + (ascii(grammar_letter(symbol, lemma))::bigint << 43)
        + ((score + 1000)::bigint << 50) as reading
    from lemmatised
    left join source_governors using (lemma, pos)
)

select
    spelling_key(spelling) as entry_key,
    any_value(profile) as profile,
    any_value(name_score) + 1000 as name_score,
    any_value(acronym_score) + 1000 as acronym_score,
    list_sort(list(reading)) as readings,
    array_to_string(list_select(list(chr(48 + dropped) || ending), list_grade_up(list(place))), ' ') as edits
from packed
group by entry_key
order by entry_key
