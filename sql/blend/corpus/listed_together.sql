-- Words that the corpus often joins by `et` or `ou`, and so holds to be two things: `lundi et vendredi`.
-- One row per ordered pair of heads (see `blend_heads`).
with joined as (
    select least(head, dependent) as one, greatest(head, dependent) as other, sum(freq) as times
    from numbered_triples
    where relation in ('et', 'ou')
    group by all
    having times >= 3
),

heads as materialized (
    select word, head, freq from words
    inner join blend_heads on words.lemma = blend_heads.target and words.pos = blend_heads.pos
)

select unnest([ones.head, others.head]) as head, unnest([others.head, ones.head]) as entry
from joined
inner join heads as ones on joined.one = ones.word
inner join heads as others on joined.other = others.word
where times > 0.0015 * sqrt(ones.freq::double * others.freq)
