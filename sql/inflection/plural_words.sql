-- The adjectives that go with a multiword noun's head, in the plural: those before any preposition.
-- @function (other_words)
select
    list_aggr(list_transform(string_split(other_words, ' '), lambda word, place: case
        when word = '' or word[-1] in ('s', 'x', 'z') or regexp_matches(
            array_to_string(string_split(other_words, ' ')[:place], ' '),
            ' (?:de|du|des|à|au|aux|en|par|pour|sans|sur|sous|avec|contre|entre|hors|non|bien|mal)(?: |$)| d'''
        ) then word
        when word like '%al' then word[:-2] || 'ux'
        when word like '%eau' then word || 'x'
        else word || 's'
    end), 'string_agg', ' ')
