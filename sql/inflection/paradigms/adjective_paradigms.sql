-- The four forms of each adjective, and a fifth for those that change before a vowel. One row per adjective.
-- The ending makes up for a form that the Lefff lacks, or for a feminine that it has missed (`méfiante`).
with adjectives as (
    select
        *,
        string_split(guessed_forms(lemma, 'a'), '|') as regular,
        feminine is null or feminine = masculine and regexp_matches(lemma, '(iant|ain|pu)$') as lacks_feminine
    from nominal_slots
    where pos = 'a'
)

select
    lemma,
    [
        lemma,
        if(lacks_feminine, regular[2], feminine),
        coalesce(masculine_plural, replace(regular[3], 'ûs', 'us')),
        if(lacks_feminine, regular[4], coalesce(feminine_plural, replace(regular[4], 'ûes', 'ues')))
    ] || case lemma
        when 'beau' then ['bel']
        when 'nouveau' then ['nouvel']
        when 'vieux' then ['vieil']
        when 'fou' then ['fol']
        else []
    end as slots
from adjectives
