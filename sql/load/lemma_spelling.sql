-- A word from a file as lemmas are spelt: spaces for underscores, and `œ`. The apostrophe that keeps `=`
-- or `-` from starting a formula in a spreadsheet is dropped.
-- @function (written_word)
select
    regexp_replace(
        with_ligature(trim(normal_spelling(regexp_replace(written_word, '([^_])_+', '\1 ', 'g')))),
        '^''([=+@-])', '\1'
    )
