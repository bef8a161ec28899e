-- The part of speech that a tag stands for: ours, the paper's (FRMG), Universal Dependencies', the French
-- Treebank's or a French name. Null for an unknown tag.
-- @function (written_tag)
select
    case
        when lower(written_tag) similar to 'n|nc|nom|noms|noun|subst(antif)?|nom commun|n[mf]' then 'n'
        when lower(written_tag) similar to 'v|ver|verbe?|vinf|vimp|vpp|vpr|vs' then 'v'
        when lower(written_tag) similar to 'a|adj|adjectif|adjective' then 'a'
        when lower(written_tag) similar to 'r|adv|adverbe?|advneg' then 'r'
        when lower(written_tag) similar to 'np|npp|propn|nam|nom propre' then 'np'
        when lower(written_tag) similar to 'x|aux|adp|p|p\+d|p\+pro|pr[eé]p(osition)?' then 'x'
        when lower(written_tag) similar to 'd|d[eé]t(erminant|wh)?|pro(n|nom|rel|wh)?|pri|cl.{0,3}' then 'x'
        when lower(written_tag) similar to 'c|cc|cs|coo|csu|[cs]conj|conj(onction)?|ad[jv]wh' then 'x'
        when lower(written_tag) similar to 'num|nombre|i|intj|interj(ection)?|part|sym|et|pref' then 'x'
        when lower(written_tag) similar to 'punct|ponct[sw]?' then 'x'
    end
