-- The sentences of one shard, in the shape of `source_sentences`. One row per sentence.
-- `id` and `sentence` give their order.
select
    id,
    sentence,
    file,
    line + coalesce(len(list_filter(line_ends, lambda line_end: line_end < first_character)), 0) as line,
    text[first_character:last_character] as text,
    [
        {
            'lemma': word.lemma,
            'pos': word.pos,
            'start': word.start - first_character + 1,
            'stop': word.stop - first_character + 1
        } for word in kept
    ] as words,
    [
        {
            'head': list_position(positions, pair.head),
            'relation': pair.relation,
            'dependent': list_position(positions, pair.dependent)
        } for pair in pairs
    ] as links
from sentence_contents
inner join document_passages using (id)
