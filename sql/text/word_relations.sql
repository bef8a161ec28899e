-- The grammar, part 4: each link between two words, named as in `conllu_links`. One row per link.
with named as (
    select
        id,
        sentence,
        word,
        head_word,
        -- A subject governs what `être` says of it.
        role = 'S' and head_role in ('B', 'E') as is_turned,
        case
            when is_turned then 'attribut'
            when role in ('O', 'Q') then marker
            when role in ('a', 'R', 'T', 'n', 'm') then 'modifieur'
            when role = 'J' and head_word.lemma in ('devenir', 'rester', 'demeurer') then 'attribut'
            when role in ('J', 'x') or role = 'S' and head_role = 'W' then 'objet'
            when role in ('S', 'Z') then 'sujet'
            when role in ('C', 'F') then if(marker in ('ou', 'mais', 'ni'), marker, 'et')
            when role = 'N' then if(regexp_matches(behind, ',a*$'), 'et', 'modifieur')
            when regexp_matches(behind, '[po&][ncxR]*[fg]?[RT]*$') then marker
            when role = 'I' or regexp_matches(behind, '[^h][fg][RTda]*$') then 'objet'
            when head_word.pos != 'v' and head_role not in ('B', 'E') then 'modifieur'
            when role in ('A', 'K', 'G') then if(head_word.pos = 'v' and role != 'G', 'attribut', 'modifieur')
            when regexp_matches(behind, '[u&][^VWBE]*$') then marker
            else 'et'
        end as relation
    from attached_words
    where head_word.pos != 'x'
)

select
    id,
    sentence,
    relation,
    if(is_turned, word, head_word) as governor,
    if(is_turned, head_word, word) as governed
from named
