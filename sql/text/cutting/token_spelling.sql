-- A token as the tagger's lexicon spells it. A lone capital A is kept, since it may stand for `à`.
-- @function (token_form)
select if(token_form = 'A', 'A', with_ligature(lower(normal_spelling(token_form))))
