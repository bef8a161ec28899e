-- Numbers a syntactic slot from 1 to 48: a relation, and whether the word is its head.
-- Rare prepositions share a number, and a coordination has no direction.
-- @define <relations>: sujet objet modifieur attribut et ou fenêtre se
-- @define <prepositions>: de à en dans pour sur par avec comme sans contre entre vers sous chez
-- @function (slot_relation, heads_it)
select
    2 * coalesce(
        list_position(string_split('<relations> <prepositions>', ' '), slot_relation),
        24
    ) - (heads_it or is_symmetric(slot_relation))::integer
