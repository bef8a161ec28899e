-- Text in the spelling that lemmas have: composed accents, the straight apostrophe, the plain hyphen,
-- single plain spaces and no invisible characters.
-- @function (typed_text)
select
    regexp_replace(
        translate(
            nfc_normalize(typed_text),
            '’‘ʼ′´‐‑' || chr(173) || chr(8203) || chr(8288) || chr(65279),
            '''''''''''--'
        ),
        '[\s\p{Z}]+', ' ', 'g'
    )
