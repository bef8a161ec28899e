-- The cues' vectors, ready to look up. One row per cue.
-- The source has the common cues first, so a sentence reads the vectors of few row groups.
-- @stored lookup
select hash(name) as cue_key, vector::float[96] as cue_vector
from source_cloze
where kind = 'cue'
