-- The top contexts of a lemma's senses, with the words that brought each, and how well it tells the sense
-- from the others. One row per sense and context of the disambiguation space whose spec is above 0.
-- Example: select * from sense_contexts('avocat', 'n') where rank <= 5
-- @macro (of_lemma, of_pos)
-- @bind targets: select lemma as target, pos, word from known_words where lemma = of_lemma and pos = of_pos
-- @column rank: Place in the sense, by spec; null for a context that only another sense has kept.
-- @column contrast: strength, less the context's highest strength in another sense.
-- @column contrast_rank: Place in the sense, by contrast.
with cells as (
    select target, pos, sense, context, spec, spec / max(spec) over (partition by sense) as strength
    from sense_weights
    semi join dimensions using (context)
),

contrasted as (
    select
        *,
        max(strength, 2) over (partition by context) as strongest,
        round(strength - coalesce(strongest[if(strength = strongest[1], 2, 1)], 0), 9) as contrast
    from cells
),

parts as (
    select sense, context, list({ 'minus_tfidf': -tfidf, 'lemma': lemma }) as members
    from sense_members
    inner join word_vectors using (word)
    semi join dimensions using (context)
    group by all
)

select
    contrasted.target,
    contrasted.pos,
    sense,
    words.lemma as context,
    words.pos as context_pos,
    contrasted.spec,
    kept_contexts.rank,
    round(strength, 9) as strength,
    contrast,
    row_number() over (partition by sense order by contrast desc, words.word asc) as contrast_rank,
    largest_first(members) as shares
from contrasted
inner join parts using (sense, context)
left join kept_contexts using (sense, context)
inner join words on contrasted.context = words.word
