-- How common each lemma is in parsed text, and which prepositions it takes (see `taste_for`).
-- One row per lower-case lemma and part of speech.
with ends as (
    select head as word, relation, freq from parsed_counts
    union all
    select dependent as word, null as relation, freq from parsed_counts
),

by_word as (
    select word, list_position(weighed_prepositions(), relation) as preposition, sum(freq) as freq
    from ends
    group by all
),

by_lemma as (
    select
        with_ligature(lower(regexp_replace(word, '_[a-z]+$', ''))) as lemma,
        coarse_pos(regexp_extract(word, '[a-z]+$')) as pos,
        preposition,
        sum(freq) as uses
    from by_word
    group by all
),

shares as (
    select *, uses / (sum(uses) over (partition by lemma, pos) + 20) as share from by_lemma
)

select
    lemma,
    pos,
    sum(uses)::bigint as freq,
    coalesce(sum(least(greatest(floor(log2(share)) + 9, 0), 7)::bigint << (3 * preposition - 3)), 0)::integer
        as governs
from shares
group by all
