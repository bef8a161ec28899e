-- The corpus vocabulary. One row per lemma and part of speech, numbered in that order.
-- freq(w) and idf(w) follow Gábor 2014, eq. 3; a triple that joins a word to itself counts once.
-- For bag-of-words counts alone, idf is taken over the words that a context occurs with (footnote 3).
-- @stored lookup
with ends as (
    select head as lemma, head_pos as pos, relation, freq, freq as headed
    from source_triples
    union all
    select dependent, dependent_pos, relation, freq, 0
    from source_triples
    where head != dependent or head_pos != dependent_pos
),

counted as (
    select
        lemma,
        pos,
        sum(freq)::bigint as freq,
        sum(headed) as headed,
        count(*) as partners,
        bool_and(relation = 'fenêtre') as is_window
    from ends
    group by all
),

totals as (
    select sum(headed) as relations, count(*) as vocabulary, bool_and(is_window) as only_windows
    from counted
)

select
    (row_number() over (order by lemma, pos))::integer as word,
    lemma,
    pos,
    freq,
    ln(if(only_windows, vocabulary / partners, relations / freq)) as idf,
    pos != 'x' and lemma not in (select stopwords.lemma from stopwords) as is_context
from counted
cross join totals
order by word
