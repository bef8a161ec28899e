-- A reading as one integer, so that `greatest` picks the best. From the top: score (bit 48), what the
-- lemma governs (16), agreement (12), place among the token's lemmas (9), symbol (4) and class (0).
-- @function (its_score, its_governs, its_agreement, its_place, its_symbol, its_class)
select
    ((its_score + 1000)::bigint << 48) + (its_governs::bigint << 16) + (its_agreement::bigint << 12)
    + (its_place::bigint << 9) + (its_symbol::bigint << 4) + its_class
