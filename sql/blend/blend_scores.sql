-- The default method's score: a weighted sum of the features. One row per sentence and candidate.
-- Rounded, because parallel sums differ in their last digits.
select
    *,
    round(
        setting('weight_lexicons')::double * lexicons
        + setting('weight_shared_synonyms')::double * shared_synonyms
        + setting('weight_own_list')::double * own_list
        + setting('weight_similarity')::double * similarity
        + setting('weight_connections')::double * connections
        + setting('weight_frequency')::double * frequency
        + setting('weight_slot_fit')::double * slot_fit
        + setting('weight_sentence_fit')::double * sentence_fit
        + setting('weight_cloze_fit')::double * cloze_fit,
        4
    ) as score
from blend_features
