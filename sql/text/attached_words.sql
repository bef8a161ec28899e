-- The grammar, part 3: each word with its head. One row per word that has one.
with candidates as (
    select
        *,
        words[place + distance] as nearer,
        words[place + rival] as farther,
        words[place + coalesce(if(role in ('V', 'W', 'B', 'E') and not regexp_matches(behind, '[po][ncxR]*[fg][RTda]*$'), head_behind(behind, 'u[^VWBEu]*|&[^VWBEu&]*'), null), if(role = 'C', head_behind(behind, '&[^&]*'), head_behind(behind, '[po&][^po&]*')))].lemma as marker
    from word_heads
    where distance is not null
),
chosen as (
    select
        *,
        case
            when rival is null or rival >= distance then distance
            when role in ('A', 'K')
                then if(agrees(word.agreement, farther.agreement) and (nearer.pos = 'np' or not agrees(word.agreement, nearer.agreement)), rival, distance)
            when taste_for(farther.governs, marker) > taste_for(nearer.governs, marker) + if(marker = 'de', 2, 0) then rival
            else distance
        end as step
    from candidates
)
select id, sentence, skipped + place as position, step, word, words[place + step] as head_word, role, roles[place + step] as head_role, marker, behind, roles, place
from chosen
