-- Each substitute with its sentence's frame, cut around the word that inflects, and that word's paradigm.
-- One row per sentence and substitute.
-- @define <adjective>: (?:petit|grand|haut|mauvais|court|meilleur)e?|bon|bonne|beau|belle|jeune|vieux|<other>
-- @define <other>: vieille|gros|grosse|bas|basse|faux|fausse|libre|(?:prem|dern)i(?:er|ère)|nouveau|nouvelle
-- @define <preposition>: à|a|au|aux|de|du|des|en|sans|hors|sous|sur|par|pour|dans|avec|comme|entre|ne
with led as (
    select
        ranking.*,
        pos,
        case
            when not contains(substitute, ' ') and not contains(substitute, '''') then ''
            when
                pos = 'v'
                then regexp_extract(substitute, '^(?:se |s'')?(?:en |y |l''|le |la |bien |mal |mieux )?')
            when
                pos = 'a'
                then regexp_extract(substitute, '^(?:(?:bien|mal|peu|très|trop|plus|non|pas|tout|haut) )*')
            when regexp_matches(substitute, '^\S+ (?:(?:<preposition>) |d'')') then ''
            else regexp_extract(substitute, '^(?:<adjective>) ')
        end as lead
    from ranking
    left join query_targets using (id)
),

cut as (
    select
        *,
        string_split(substitute[length(lead) + 1:], ' ')[1] as head,
        -- A phrase such as `de taille` has no word that inflects.
        regexp_matches(substitute, '^(?:(?:<preposition>) |d''|bon marché)') and pos != 'v' as is_phrase,
        paradigm_key(head, pos) as key
    from led
),

found as (
    select * from paradigms
    semi join cut using (key)
)

select
    cut.* exclude (pos, key),
    frames.* exclude (id),
    substitute[length(lead || head) + 1:] as tail,
    found.gender,
    found.is_person,
    found.construction,
    -- Nor does an adverb, an acronym or a unit.
    case
        when cut.pos = 'r' or is_phrase or not regexp_matches(head, '[aeiouyà-ÿœ]') then ''
        else coalesce(found.forms, guessed_forms(head, cut.pos), '')
    end as forms
from cut
left join sentence_frames as frames using (id)
left join found using (key)
