-- Names a relation as seen from one end: `~` is the word, and `…` its collocate.
-- @function (relation_name, from_head)
select
    case
        when relation_name in ('sujet', 'objet', 'modifieur', 'attribut')
            then if(from_head, '… ' || relation_name || ' de ~', '~ ' || relation_name || ' de …')
        when from_head then '~ ' || relation_name || ' …'
        else '… ' || relation_name || ' ~'
    end
