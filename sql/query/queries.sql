-- The sentences to find substitutes in. One row per sentence. It is empty until you create your own:
-- `create table queries as select 1 as id, 'La police a [arrêté] le suspect.' as sentence`.
-- @input
-- @column sentence: A French sentence, with the word to replace in square brackets.
select
    null::bigint as id,
    null::varchar as sentence
where false
