-- 0 for a token in lower case, 1 if it has a first capital, 2 if it has several letters, all capitals.
-- @function (token_form)
select
    case
        when lower(token_form[1]) = token_form[1] then 0
        when upper(token_form) = token_form and length(rtrim(token_form, '''’.')) > 1 then 2
        else 1
    end
