-- The Lefff with its forms written out. One row per form, lemma and Lefff tag.
select
    left(lemma, length(lemma) - dropped) || ending as form,
    lemma,
    pos,
    category,
    features
from source_forms
