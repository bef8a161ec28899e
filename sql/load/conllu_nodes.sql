-- `conllu_words` with our lemmas and parts of speech, and one number for each word and for its governor.
-- One row per word. Every reflexive clitic is `se`; a word with no lemma takes its form.
-- @cte materialized
with kinds as (
    select
        form,
        lemma as written,
        tag,
        coalesce(coarse_pos(tag), 'x') as pos,
        case
            when trim(lemma) not in ('', '_') then coalesce(nullif(split_part(lemma, '|', 1), ''), lemma)
            when pos = 'np' then form
            else lower(form)
        end as chosen
    from (select distinct form, lemma, tag from conllu_words)
),

spelt as (
    select
        form,
        written,
        tag,
        pos,
        regexp_replace(lemma_spelling(chosen), if(pos = 'v', '^(se |s'')', '^$'), '') as spelling
    from kinds
)

select
    id,
    sentence,
    position,
    start,
    stop,
    words.form,
    words.tag,
    (id << 36) + (sentence::bigint << 18) + position as node,
    if(head = 0, null, (id << 36) + (sentence::bigint << 18) + head) as parent,
    replace(lower(trim(label)), '.', '_') as label,
    if(spelling = '', 'x', pos) as pos,
    case
        when
            pos = 'x' and (
                words.tag = 'CLR' or words.label in ('expl:pv', 'expl:pass')
                or (spelling in ('se', 'soi') and lower(words.form) not like 'soi%')
                or (contains(features, 'Reflex=Yes') and words.label similar to 'i?obj.*|expl.*')
            )
            then 'se'
        else spelling
    end as lemma
from conllu_words as words
inner join spelt on words.form = spelt.form and words.lemma = spelt.written and words.tag = spelt.tag
