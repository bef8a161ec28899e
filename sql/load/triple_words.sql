-- The words of `triple_rows`. One row per way of writing a word and its part of speech.
-- With no column for it, the part of speech ends the word: `avocat_nc` or `avocat.n`.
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
        if(written_pos = '' and tag != '', written[:-length(tag) - 2], written) as word
    from written
),

tags as (
    select tag, coarse_pos(tag) as pos from (select distinct tag from split)
)

select written, written_pos, tag, lemma_spelling(word) as lemma, pos
from split
inner join tags using (tag)
