-- What a token's surroundings add to the score of each word class, in eighths of log odds.
-- One row per clue and value: clues 0 to 3 are the profiles of the words at -2, -1, +1 and +2, and
-- the others are pairs of symbols (see `tagged_tokens`). `weights` is in the order of `symbols.class`.
-- @table
select
    null::tinyint as clue,
    null::smallint as value,
    null::utinyint[] as weights
where false
