-- The sentences of one shard, in the shape of `source_sentences`. One row per sentence.
-- `id` and `sentence` give their order.
with spans as (
    select
        id,
        sentence,
        min(start) as first_character,
        max(stop) as last_character,
        -- Punctuation and grammatical words are left out, but for the pronoun that a link may end on.
        list({ 'start': start, 'stop': stop, 'position': position, 'lemma': lemma, 'pos': pos })
        filter (pos != 'x' or lemma = 'se') as found
    from tokens
    group by id, sentence
),

linked as (
    select
        id,
        sentence,
        list({ 'head': head_position, 'dependent': dependent_position, 'relation': relation }) as found
    from links
    group by id, sentence
),

ordered as materialized (
    select
        id,
        sentence,
        first_character,
        last_character,
        list_sort(coalesce(spans.found, [])) as kept,
        list_sort(coalesce(linked.found, [])) as pairs,
        [word.position for word in kept] as positions
    from spans
    left join linked using (id, sentence)
)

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
from ordered
inner join document_passages using (id)
