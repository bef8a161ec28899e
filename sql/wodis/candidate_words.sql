-- `candidates` with each word's number. One row per target and candidate.
select target, pos, lemma as candidate, word, freq, max(role) as origin
from sense_members
where role != 'expansion'
group by all
