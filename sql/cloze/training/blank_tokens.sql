-- `query_tokens` for the blanks. One row per blank and token near enough to be a clue.
select blanks.id, tokens.position, tokens.lemma, pos, symbol, tokens.position = blanks.position as is_target
from cloze_blanks as blanks
inner join tokens on blanks.passage = tokens.id and abs(tokens.position - blanks.position) <= 20
