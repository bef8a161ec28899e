-- A word with `oe` as one letter where French has it so: `cœur`, `œil`, `fœtus`, but `moelle`, `coexister`.
-- @function (spelled_word)
select
    regexp_replace(
        spelled_word, 'oe(u|il)|(^|\bf|\bc|ph)oe(t[aiou]|cum|d[iéè]|n[aio]|s[ot]|l[aei])', '\2œ\1\3', 'g'
    )
