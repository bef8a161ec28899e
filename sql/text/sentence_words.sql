-- Each sentence as a list of words and a string of their symbols. One row per sentence, or per 500 tokens
-- of a longer one. A few words get a symbol of their own: Y for a month, k for a participle that takes
-- `être` in the active, a for `tout`, y for an adverb of quantity.
with words as (
    select
        id,
        sentence,
        position,
        if(symbol = 'x', 'se', lemma) as lemma,
        pos,
        agreement,
        governs,
        expression,
        expression_pos,
        case
            when symbol = 'N' and lemma in (
                'janvier', 'février', 'mars', 'avril', 'mai', 'juin', 'juillet', 'août', 'septembre', 'octobre',
                'novembre', 'décembre'
            ) then 'Y'
            when symbol = 'K' and lemma in (
                'aller', 'venir', 'devenir', 'revenir', 'parvenir', 'intervenir', 'survenir', 'arriver', 'partir',
                'repartir', 'entrer', 'rentrer', 'sortir', 'monter', 'descendre', 'naître', 'mourir', 'décéder',
                'rester', 'demeurer', 'tomber', 'retourner', 'passer', 'apparaître'
            ) then 'k'
            when symbol = 'A' and lemma = 'tout' then 'a'
            when pos = 'r' and lemma in ('pas', 'beaucoup', 'peu', 'trop', 'assez', 'tant', 'autant', 'jamais')
                then if(symbol = 'T', 't', 'y')
            else symbol
        end as letter
    from tokens
)

select
    id,
    sentence,
    min(position) - 1 as skipped,
    list_sort(list({
        'position': position, 'letter': letter, 'lemma': lemma, 'pos': pos, 'agreement': agreement,
        'governs': governs, 'expression': expression, 'expression_pos': expression_pos
    })) as words
from words
group by id, sentence, position // 500
