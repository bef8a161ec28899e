-- What the tagger goes by when it does not know a token: its kind, or else its last four letters.
-- @function (token_form)
select
    case
        when regexp_matches(token_form, '^(\d+|[IVX]+)(e|er|re|è[mr]e|eme|nde?)s?$') then '<ordinal>'
        when regexp_matches(token_form, '^([\d.,:/-]+|[IVX]{2,})$') then '<number>'
        when regexp_matches(token_form, '^(dix|vingt|(tre|quara|cinqua|soixa)nte|quatre)-.*[^m].$')
            then '<number>'
        when lower(token_form[1]) != token_form[1] then '<name>'
        when regexp_matches(token_form, '[\d/@]') then '<code>'
        when upper(token_form) = token_form then '<sign>'
        else '*' || right(token_form, 4)
    end
