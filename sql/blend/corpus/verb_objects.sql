-- How often each verb is seen with `se`, and with any other object. One row per verb of the corpus.
-- @stored
with objects as (
    select
        head as word, dependent in (
            select word from words
            where lemma = 'se'
        ) as is_reflexive, freq
    from numbered_triples
    where relation = 'objet'
)

select
    lemma,
    word,
    words.freq,
    coalesce(sum(objects.freq) filter (where is_reflexive), 0)::bigint as reflexive,
    coalesce(sum(objects.freq) filter (where not is_reflexive), 0)::bigint as transitive
from words
left join objects using (word)
where pos = 'v'
group by all
order by lemma
