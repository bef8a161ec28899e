-- Whether words call for elision: they start with a vowel or a mute h.
-- The pattern lists the aspirated h, and the vowels that behave like it (`le onzième`, `le oui`).
-- Roman numerals start with a consonant too (`au IXe siècle`).
-- @function (next_words)
select
    case
        when next_words[:2] in ('II', 'IV', 'IX') then false
        when lower(next_words[1]) in (
                'h', 'o', 'y'
            )
            then not regexp_matches(
                    lower(next_words[:9]),
                    '^(?:onz|oui(?:$|[ s])|y(?:[^e ]|e[^u])|h(?:[âèê]|ô[l]|'
                    'a(?:[^blmr]|l(?:[^eloté]|e[^i]|é|l(?:$|[^u])|t[^é]|os?$)|m[^e]|mea|r[^m])|'
                    'e(?:a|nn|r[ns]|urt)|é(?:l[ae]|r(?:au|iss|on|os))|'
                    'i(?:bo|c|d[e]|ér|ndi|pp(?:ie|y)|ss|t|-|gh)|'
                    'o(?:[bcoqtuw]|l[dlà]|mard|ng|nn[i]|nt|r[ds])|'
                    'u(?:[abcegnprstlé]|it|is |m(?:e(?:$|[rsnz])|ée?s?$|a(?:$|i[^n]|nt)|ons))))'
                )
        else contains('aeiuàâäéèêëîïôöûœæ', lower(next_words[1])) and next_words != ''
    end
