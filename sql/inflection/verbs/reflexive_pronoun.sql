-- The reflexive pronoun of a person from 1 to 6, with the space or the apostrophe that follows it.
-- @function (subject_person, is_elided)
select
    string_split(if(is_elided, 'm''|t''|s''|nous |vous |s''', 'me |te |se |nous |vous |se '), '|')[
        subject_person
    ]
