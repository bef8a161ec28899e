-- The part of speech that a tag stands for: ours, the paper's (FRMG), Universal Dependencies', the French
-- Treebank's or a French name. Null for an unknown tag.
-- @function (written_tag)
select
    case
        when regexp_full_match(lower(written_tag), 'n|nc|nom|noms|noun|subst(antif)?|nom commun|n[mf]') then 'n'
        when regexp_full_match(lower(written_tag), 'v|ver|verbe?|vinf|vimp|vpp|vpr|vs') then 'v'
        when regexp_full_match(lower(written_tag), 'a|adj|adjectif|adjective') then 'a'
        when regexp_full_match(lower(written_tag), 'r|adv|adverbe?|advneg') then 'r'
        when regexp_full_match(lower(written_tag), 'np|npp|propn|nam|nom propre') then 'np'
        when regexp_full_match(
            strip_accents(lower(written_tag)),
            'x|aux|adp|p|p\+d|p\+pro|prep(osition)?|d|det(erminant|wh)?|pro(n|nom|rel|wh)?|pri|ad[jv]wh|cl[a-z]{0,3}'
            || '|c|cc|cs|coo|csu|[cs]conj|conj(onction)?|num|nombre|i|intj|interj(ection)?|part|sym|et|pref'
            || '|punct|ponct[sw]?'
        ) then 'x'
    end
