-- What each sentence asks of a substitute. One row per sentence that asks anything.
-- `gist` is the weighted mean of its words' `company` vectors, and `blank` the sum of its `cloze_terms`.
-- `blank_scale` brings that to length 1, or to 0 if the clues are mere punctuation.
with gists as (
    select id, vector_sum(list([number * weight for number in company]))::float[96] as gist
    from context_words
    group by id
),

blanks as (
    select
        id,
        vector_sum(list(term))::float[96] as blank,
        bool_or(upper(context) != lower(context)) as has_word
    from cloze_terms
    group by id
)

select id, gist, blank, if(has_word, 1 / (sqrt(array_inner_product(blank, blank)) + 1e-6), 0) as blank_scale
from gists
full join blanks using (id)
