-- The adjectives that go with a multiword noun's head, in the plural: the words before any preposition.
-- @function (other_words)
-- @define <complement>: [ ](?:(?:<stop>) |d''|[A-ZÉ]).*
-- @define <stop>: de|du|des|à|au|aux|en|par|pour|sans|sur|sous|avec|dans|contre|entre|hors|non|bien|mal|et
select
    regexp_replace(
        regexp_replace(
            regexp_replace(regexp_replace(other_words, '<complement>', ''), '([^ sxz])( |$)', '\1s\2', 'g'),
            '(eau)s\b|(a)ls\b', '\1\2#', 'g'
        ),
        '(a)u?#', '\1ux', 'g'
    ) || regexp_extract(other_words, '<complement>')
