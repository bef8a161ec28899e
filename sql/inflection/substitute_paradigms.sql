-- Each substitute with its sentence's frame, cut around the word that inflects, and that word's paradigm.
-- One row per sentence and substitute.
with framed as (
    select
        ranking.*,
        frames.* exclude (id),
        case
            when not contains(substitute, ' ') and not contains(substitute, '''') then ''
            when pos = 'v' then regexp_extract(
                substitute, '^(?:se |s'')?(?:ne pas |en |y |l''|le |la |bien |mal |mieux |tout )*'
            )
            when pos = 'a' then regexp_extract(substitute, '^(?:(?:bien|mal|peu|très|trop|plus|non|pas|tout) )*')
            else regexp_extract(
                regexp_replace(substitute, ' (?:de|du|des|à|au|aux|en|d''.*?)(?: .*|$)', ''),
                '^(?:(?:(?:petit|grand|haut|mauvais|court)e?|bon|bonne|beau|belle|jeune|vieux|vieille|gros|grosse|'
                'bas|basse|faux|fausse|libre|premier|première|dernier|dernière|nouveau|nouvelle) )?'
            )
        end as lead
    from ranking
    left join sentence_frames as frames using (id)
),

cut as (
    select *, string_split(substitute[length(lead) + 1:], ' ')[1] as head from framed
)

select
    cut.*,
    substitute[length(lead || head) + 1:] as tail,
    paradigms.gender,
    paradigms.is_person,
    paradigms.construction,
    coalesce(paradigms.forms, guessed_forms(head, pos), '') as forms
from cut
left join paradigms on paradigms.key = paradigm_key(head, pos)
