-- Where each sentence of a shard lies, with its words and links. One row per sentence.
-- Punctuation and grammatical words are left out, but for the reflexive pronoun, on which a link may end.
-- @cte materialized
with items as (
    select id, sentence, start, stop, position, if(symbol = 'x', 'se', lemma) as lemma, pos, symbol
    from tokens
    union all
    select id, sentence, start, stop, entry, expression, expression_pos, null
    from shard_entries
    where position = -entry
),

spans as (
    select
        id,
        sentence,
        min(start) as first_character,
        max(stop) as last_character,
        list({ 'start': start, 'stop': stop, 'position': position, 'lemma': lemma, 'pos': pos })
        filter (pos != 'x' or symbol = 'x') as found
    from items
    group by id, sentence
),

linked as (
    select
        shard_links.id,
        shard_links.sentence,
        list({
            'head': coalesce(heads.entry, head_position),
            'dependent': coalesce(dependents.entry, dependent_position),
            'relation': relation
        }) as found
    from shard_links
    left join shard_entries as heads
        on
            shard_links.id = heads.id and shard_links.sentence = heads.sentence
            and head_position = heads.position and head = heads.expression
    left join shard_entries as dependents
        on
            shard_links.id = dependents.id and shard_links.sentence = dependents.sentence
            and dependent_position = dependents.position and dependent = dependents.expression
    group by shard_links.id, shard_links.sentence
)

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
