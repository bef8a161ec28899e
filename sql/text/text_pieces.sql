-- Cuts a text into its tokens, each with the blanks before it, so that lengths add up to offsets.
-- RE2 cannot look ahead, so the hyphen before a clitic (`dit-il`) is first changed to chr(1).
-- @function (whole_text)
select
    regexp_extract_all(
        regexp_replace(
            whole_text,
            '[-‐‑]((?i:(?:t[-‐‑])?(?:je|tu|ils?|elles?|on|[nv]ous|ce|[mt]oi|lui|leur|les?|la|y|en|ci|là|[mt])'
            || '(?:[-‐‑](?:[mt]oi|[nv]ous|lui|leur|y|en))?)(?:[^-' || word_characters() || ']|$))',
            chr(1) || '\1',
            'g'
        ),
        replace(
            '[' || blank_characters() || ']*(?:'
            -- Words that only look as if they held a clitic or an elision.
            || '(?i:rendez\x01vous|ce(?:lui|lles?|ux)\x01(?:ci|là)|c[''’]est-à-dire)'
            || '|(?i:aujourd[''’] ?hui|(?:quelqu[''’]un|presqu[''’]î|prud[''’]|entr[''’]|\w+-d[''’])<word>*)'
            -- Elisions, clitics, abbreviations, initials, addresses, numbers, words, punctuation.
            || '|(?i:[cçdjlmnst]|(?:jus|lors|puis|quoi|quel|pres)?qu)[''’‘ʼ′´]'
            || '|\x01(?:[tT][-‐‑])?(?:[mt][''’]|<word>+)|-(?:[mt]oi|[nv]ous|lui|leur|y|en)\b'
            || '|(?:MM|Mr|Dr|Ste?|etc|[cC]f|pp?|av|apr|env|art|chap|vol|éd)\.|(?:[A-ZÉ]\.-?)+|[nN]°'
            || '|(?:https?://|www\.)[!#-~]*[\w/]|[\w.]+@\w[\w.-]*\w'
            || '|\d+(?:[.,:/]\d+)+|<word>+(?:[-‐‑]<word>+)*'
            || '|\.\.+|--+|[^' || blank_characters() || '])',
            '<word>',
            '[' || word_characters() || ']'
        )
    )
