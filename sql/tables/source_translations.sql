-- Translations that two French words or more have in common. One row per source, word and translation.
-- `language` is the translation's ISO 639-3 code.
-- @table
select
    null::varchar as lemma,
    null::varchar as pos,
    null::varchar as language,
    null::varchar as translation
where false
