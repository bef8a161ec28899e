-- What the cloze vectors are learned from: the clues to each blank, just as a request would have them.
-- One row per blank and clue.
-- @bind query_targets: select * from cloze_blanks
-- @bind query_tokens: select * from blank_tokens
-- @bind query_links: select * from blank_links
select id, filler, number as cue, role::tinyint as role, weight::float as weight
from cloze_clues
inner join cloze_names on kind = 'cue' and cloze_clues.cue = cloze_names.name
inner join cloze_blanks using (id)
