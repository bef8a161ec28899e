-- The words and punctuation of each passage. One row per token.
select
    id, sentence, position, start, stop, form, spelling, lemma, pos, tag, symbol, expression, expression_pos, agreement, governs, is_focus
from analysed_tokens
