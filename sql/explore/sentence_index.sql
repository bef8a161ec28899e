-- Where each word occurs, so that a concordance reads only its own sentences. One row per word and sentence.
-- @stored
with listed as (
    select sentence_number, source, unnest(numbered_sentences.words) as token
    from numbered_sentences
)

select distinct token.lemma as lemma, token.pos as pos, sentence_number, source
from listed
order by lemma, pos, sentence_number
