-- The syntactic slots that each target fills. One row per sentence and link.
-- @define <auxiliary>: (?:(?:suis|es|sommes|êtes|ét\w+) (?:pas |jamais )?)?
-- @define <reflexive>: (?i)\b(?:(?:je (?:ne )?m|tu (?:ne )?t)(?:e |[''’] ?)|nous nous |vous vous )
with slots as (
    select id, relation, is_head, lemma, pos from query_links
    union all
    -- The analyser links no pronoun but `se`.
    select id, 'objet', true, 'se', 'x'
    from query_targets
    where pos = 'v' and regexp_matches(text[:start - 1], '<reflexive><auxiliary>$')
),

numbered as (
    select lemma, pos, word from words
    semi join slots using (lemma, pos)
)

select
    id,
    lemma as context,
    word,
    lemma = 'se' as is_reflexive,
    word * 64::bigint + slot_number(relation, is_head) as place
from slots
left join numbered using (lemma, pos)
