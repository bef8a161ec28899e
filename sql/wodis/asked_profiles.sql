-- The stored profiles of the words that the sentences ask about. One row per target.
select * from wordnet_profiles
semi join query_targets on wordnet_profiles.target = query_targets.lemma
