-- The syntactic slots that each target fills. One row per sentence and link.
-- `damping` keeps a target with many links from outweighing the other features.
-- @define <auxiliary>: (?:(?:a|ai|as|av\pL+|ont|aur\pL+|suis|es|sommes|êtes|ét\pL+) (?:pas |jamais )?)?
-- @define <object>: (?i)(?:^|[ ''’])(?:l[''’] ?|l[ae] |les )
-- @define <reflexive>: (?i)\b(?:(?:je (?:ne )?m|tu (?:ne )?t)(?:e |[''’] ?)|nous nous |vous vous )
with slots as (
    select id, relation, is_head, lemma, pos from query_links
    union all
    -- The analyser links no pronoun but `se`. `Je le vois` needs a transitive verb all the same.
    select id, 'objet', true, if(regexp_matches(text[:start - 1], '<object><auxiliary>$'), 'le', 'se'), 'x'
    from query_targets
    where pos = 'v' and regexp_matches(text[:start - 1], '(?:<object>|<reflexive>)<auxiliary>$')
)

select
    id,
    lemma as context,
    word,
    lemma = 'se' as is_reflexive,
    slot_number(if(lemma = 'se', 'se', relation), is_head) as slot,
    word * 64::bigint + slot as place,
    1 / sqrt(count(*) over (partition by id)) as damping
from slots
left join words using (lemma, pos)
