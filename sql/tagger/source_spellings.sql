-- The tagger's lexicon. One row per lower-case spelling, shape (`<number>`) or ending (`*ment`).
-- A reading's lemma is the spelling less `dropped` last letters, plus `ending`. Scores are log odds,
-- in eighths. `name_score` and `acronym_score` are those of a proper name, for a token with one
-- capital or all. Spellings with the same `profile` have the same effect on their neighbours.
-- @table
select
    null::varchar as spelling,
    null::smallint as profile,
    null::smallint as name_score,
    null::smallint as acronym_score,
    null::struct(
        symbol varchar, score smallint, agreement tinyint, dropped tinyint, ending varchar
    )[] as readings
where false
