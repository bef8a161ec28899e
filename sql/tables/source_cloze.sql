-- Vectors learned by guessing words hidden in a corpus. One row per kind and name.
-- @table
-- @column kind: filler, for a word in the blank; cue, for what is seen around it; gate, for the cue's role.
-- @column name: A filler's `lemma.pos`, or a cue or a role of `cloze_clues`.
-- @column vector: 96 numbers.
select
    null::varchar as kind,
    null::varchar as name,
    null::float[] as vector
where false
