-- Dependency triples with their counts, as in Table 1 of Gábor 2014. One row per triple and source.
-- @view
-- @column relation: sujet, objet, modifieur, attribut, a preposition, a conjunction,
--   or fenêtre for bag-of-words counts.
select
    heads.lemma as head,
    heads.pos as head_pos,
    word_links.relation,
    dependents.lemma as dependent,
    dependents.pos as dependent_pos,
    word_links.freq,
    word_links.source
from word_links
inner join words as heads on word_links.word = heads.word
inner join words as dependents on word_links.other = dependents.word
where word_links.is_head
