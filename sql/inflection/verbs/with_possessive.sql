-- The rest of a verbal phrase for a person from 1 to 6: `perdre son temps` gives `perdons notre temps`.
-- @function (phrase_end, subject_person)
select
    replace(
        replace(
            replace(
                phrase_end,
                ' son ',
                string_split(' mon | ton | son | notre | votre | leur ', '|')[subject_person]
            ),
            ' sa ', string_split(' ma | ta | sa | notre | votre | leur ', '|')[subject_person]
        ),
        ' ses ', string_split(' mes | tes | ses | nos | vos | leurs ', '|')[subject_person]
    )
