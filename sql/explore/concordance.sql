-- Keyword in context, for the sources that were loaded with their sentences.
-- One row per occurrence of a word.
-- @view
-- @column links: The triples that this occurrence is in: the slot, and the word at the other end.
with found as (
    select
        hits.lemma,
        hits.pos,
        sentences.*,
        unnest(
            list_filter(
                range(1, len(sentences.words) + 1),
                lambda n: sentences.words[n].lemma = hits.lemma and sentences.words[n].pos = hits.pos
            )
        ) as place
    from concordance_hits as hits
    inner join numbered_sentences as sentences using (sentence_number)
),

located as (
    select
        *,
        found.words[place] as token,
        list_transform(
            list_filter(found.links, lambda link: place in (link.head, link.dependent)),
            lambda link: {
                'slot': sketch_slot(link.relation, link.head = place or is_symmetric(link.relation)),
                'collocate': found.words[link.head + link.dependent - place].lemma,
                'collocate_pos': found.words[link.head + link.dependent - place].pos
            }
        ) as own_links
    from found
)

select
    lemma,
    pos,
    left(text, token.start - 1) as text_before,
    text[token.start:token.stop] as keyword,
    substr(text, token.stop + 1) as text_after,
    source,
    file,
    line,
    sentence_number,
    own_links as links
from located
