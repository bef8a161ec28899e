-- The grammar, part 3: each link between two words, named as in `conllu_links`. One row per link.
with gathered as (
    select
        *,
        words[place + marker].lemma as marker_word,
        readings[place] as own,
        readings[place + distance] as nearer,
        readings[place + rival] as farther
    from word_heads
),

weighed as (
    select *, coalesce(list_position(weighed_prepositions(), marker_word), 4) as preposition from gathered
),

-- An adjective passes over a noun that it does not agree with; a preposition, over one less apt to take it.
attached as (
    select
        id, sentence, words, roles, place, role, marker_word,
        place + if(
            rival < distance and if(
                role in ('Q', 'U'),
                taste_for(farther, preposition) > taste_for(nearer, preposition),
                agrees(own, farther) and ((nearer & 120) = 8 or not agrees(own, nearer))
            ),
            rival,
            distance
        ) as head_place
    from weighed
),

paired as (
    select
        id, sentence, role, marker_word,
        roles[head_place] as head_role,
        words[place] as below,
        words[head_place] as above
    from attached
),

named as (
    select
        id, sentence, below, above,
        -- A subject governs what `être` says of it.
        role = 'S' and head_role in ('B', 'E') as is_turned,
        -- Unlike a filter, an unnest is not pushed down, to run the whole grammar a second time.
        unnest(if(above.pos != 'x' and (below.pos != 'x' or role = 'x'), [
            case
                when marker_word is not null then marker_word
                when role in ('S', 'Z') and head_role = 'V' then 'sujet'
                when role = 'S' then if(head_role = 'W', 'objet', 'attribut')
                when role = 'J' and above.lemma in ('devenir', 'rester', 'demeurer') then 'attribut'
                when role in ('J', 'x', 'I') then 'objet'
                when role in ('A', 'K') and head_role in 'VWIUGK' then 'attribut'
                when role in ('C', 'F') or role = 'V' and above.pos = 'v' then 'et'
                when role in ('W', 'B', 'E') and above.pos = 'v' then if(role = 'W', 'objet', 'attribut')
                else 'modifieur'
            end
        ], [])) as relation
    from paired
)

select
    id,
    sentence,
    relation,
    case when is_turned then below else above end as governor,
    case when is_turned then above else below end as governed
from named
