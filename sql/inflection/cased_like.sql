-- Words in the capitals and the apostrophe of a model: `Trouble` for `Affection`, `TROUBLE` for `AFFECTION`.
-- @function (plain_words, model_word)
select
    case
        when model_word = lower(model_word) then plain_words
        when model_word = upper(model_word) and length(rtrim(model_word, '''’')) > 1 then upper(plain_words)
        when model_word[1] != lower(model_word[1]) then upper(plain_words[1]) || plain_words[2:]
        else plain_words
    end
