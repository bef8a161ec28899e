-- What `load thesaurus` stores. One row per entry, meaning, part of speech and related word, in the file's
-- order. JeuxDeMots marks a false pair by a negative weight.
with spellings as (
    select written, lemma_spelling(written) as spelling
    from (
        select lemma as written from thesaurus_rows
        union
        select related from thesaurus_rows
    )
),

pairs as (
    select
        entries.spelling as lemma,
        unnest(if(len(parts) = 0, [null], parts)) as pos,
        meaning,
        position,
        relation,
        others.spelling as related,
        weight
    from thesaurus_rows as given
    inner join spellings as entries on given.lemma = entries.written
    inner join spellings as others on given.related = others.written
    inner join thesaurus_tags using (tags)
    where coalesce(weight, 1) > 0 and entries.spelling not in ('', others.spelling) and others.spelling != ''
)

select lemma, pos, meaning, min(position) as position, relation, related, max(weight) as weight
from pairs
group by all
order by all
