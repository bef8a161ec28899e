-- What a word, as a user types it, can stand for: `avocat`, `avocat.n`, `Avocats`. One row per lemma and
-- part of speech, likeliest first. A sure lemma hides the words that it is an inflected form of.
-- @macro (typed)
with parsed as (
    select
        regexp_replace(trim(normal_spelling(typed)), '\.(n|v|a|r|np|x)$', '') as spelling,
        nullif(regexp_extract(trim(typed), '\.(n|v|a|r|np|x)$', 1), '') as asked_pos,
        lower(spelling) as small,
        [spelling, small, replace(small, 'oe', 'œ'), upper(small[1]) || small[2:]] as variants
),

spellings as (
    select unnest(variants) as variant from parsed
),

guesses as (
    select variant as lemma, null as pos, true as is_lemma
    from spellings
    union all
    select lemma, pos, lemma = form
    from form_lemmas
    semi join spellings on form_lemmas.form = spellings.variant
),

found as (
    select
        known_words.lemma,
        known_words.pos,
        known_words.freq,
        known_words.lemma = spelling as is_exact,
        bool_or(is_lemma) as is_lemma,
        -- A tagger's slip can leave `avocats` in a corpus as a lemma; it must not hide `avocat`.
        bool_or(is_lemma and guesses.pos is not null) as is_sure
    from guesses
    inner join known_words
        on guesses.lemma = known_words.lemma and coalesce(guesses.pos, known_words.pos) = known_words.pos
    inner join parsed on coalesce(asked_pos, known_words.pos) = known_words.pos
    group by all
)

select lemma, pos, freq
from found
qualify (is_lemma or not bool_or(is_sure) over ()) and (is_sure or freq * 50 >= max(freq) over ())
order by is_sure desc, freq desc, is_exact desc, lemma asc, pos asc
