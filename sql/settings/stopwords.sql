-- Grammatical words, which are never contexts (Gábor 2014, 4.2). One row per lemma.
-- Change them with `wodis-sql settings stopwords`.
-- @view
select unnest(string_split(setting('stopwords'), ' ')) as lemma
