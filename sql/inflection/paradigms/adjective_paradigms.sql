-- The four forms of each adjective, and a fifth for those that change before a vowel. One row per adjective.
select
    lemma,
    [
        lemma,
        coalesce(feminine, lemma),
        coalesce(masculine_plural, lemma),
        coalesce(feminine_plural, masculine_plural, lemma)
    ] || case lemma
        when 'beau' then ['bel']
        when 'nouveau' then ['nouvel']
        when 'vieux' then ['vieil']
        when 'fou' then ['fol']
        else []
    end as slots
from nominal_slots
where pos = 'a'
