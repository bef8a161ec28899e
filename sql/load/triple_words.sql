-- The words of `triple_rows`. One row per way of writing a word and its part of speech.
-- With no column for it, the part of speech ends the word: `avocat_nc` or `avocat.n`.
-- `word` numbers the lemmas and parts of speech in order.
with written as (
    select head as written, head_pos as written_pos from triple_rows
    union
    select dependent, dependent_pos from triple_rows
),

split as (
    select
        written,
        written_pos,
        if(written_pos = '', regexp_extract(written, '^.+[_.]([^_.\s]+)$', 1), written_pos) as tag,
        if(written_pos = '' and tag != '', written[:-length(tag) - 2], written) as untagged
    from written
),

tags as (
    select tag, coarse_pos(tag) as pos from (select distinct tag from split)
),

spelt as (
    select
        written,
        written_pos,
        tag,
        tags.pos is not null as is_known_tag,
        lemma_spelling(untagged) as lemma,
        coalesce(tags.pos, 'x') as pos
    from split
    inner join tags using (tag)
)

select *, (dense_rank() over (order by lemma, pos))::integer as word
from spelt
