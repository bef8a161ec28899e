-- The thesauri's pairs, each under a part of speech that both words can have.
-- One row per source, word, part of speech, relation and related word.
-- @stored
with parts as (
    select lemma, list(pos) as parts from vouched_words
    group by lemma
),

bare as (
    select
        * replace (bare_lemma(lemma, pos) as lemma, bare_lemma(related, pos) as related),
        -- In a plain list, each pair was put there by someone: it counts whatever the Lefff says.
        source in (select plain_lists.source from plain_lists) as is_plain_list
    from source_thesaurus
),

placed as (
    select
        bare.*,
        list_intersect(own.parts, other.parts) as common,
        case
            when pos is not null then if(is_plain_list or list_contains(common, pos), [pos], [])
            when len(common) > 0 then common
            when is_plain_list then coalesce(own.parts, other.parts, ['n', 'v', 'a', 'r'])
            when own.parts is null then other.parts
        end as fitting
    from bare
    left join parts as own on bare.lemma = own.lemma
    left join parts as other on bare.related = other.lemma
    where bare.lemma != bare.related
)

select source, lemma, part as pos, relation, related, max(coalesce(weight, 1)) as weight
from (select *, unnest(fitting) as part from placed)
where part in ('n', 'v', 'a', 'r')
group by all
