-- Cuts a text into its tokens, each with the blanks before it, so that lengths add up to offsets.
-- RE2 cannot look ahead, so the hyphen before a clitic (`dit-il`) is first changed to chr(1).
-- Letters are given by ranges: `\pL` would take a millisecond to compile at each query.
-- @function (whole_text)
-- @define <letters>: 0-9A-Za-zÀ-ÖØ-öø-ɏ\x{ad}\x{300}-\x{1fff}\x{3040}-\x{d7ff}\x{fb00}-\x{fb06}
-- @define <blanks>: \x00\x02-\x20\x7f-\xa0\x{2000}-\x{200f}\x{2028}-\x{202f}\x{205f}-\x{206f}\x{3000}\x{feff}
-- @define <clitic>: je|tu|ils?|elles?|on|[nv]ous|ce|[mt]oi|lui|leur|les?|la|y|en|ci|là|[mt]
-- @define <second clitic>: (?:[mt]oi|[nv]ous|lui|leur|y|en)
select
    regexp_extract_all(
        regexp_replace(
            whole_text,
            '[-‐‑]((?i:(?:t[-‐‑])?(?:<clitic>)(?:-<second clitic>)?)(?:[^-<letters>]|$))',
            chr(1) || '\1',
            'g'
        ),
        concat(
            '[<blanks>]*(?:',
            -- Words that only look as if they held a clitic or an elision.
            '(?i:rendez\x01vous|ce(?:lui|lles?|ux)\x01(?:ci|là)|c[''’]est-à-dire|aujourd[''’] ?hui)',
            '|(?i:quelqu[''’]un|presqu[''’]î|prud[''’]|entr[''’]|[A-Za-zÀ-ÿœ]+-d[''’])[<letters>]*',
            -- Elided words, then clitics.
            '|(?i:[cçdjlmnst]|(?:jus|lors|puis|quoi|quel|pres)?qu)[''’‘ʼ′´]',
            '|\x01(?:[tT][-‐‑])?(?:[mt][''’]|[<letters>]+)|-<second clitic>\b',
            -- Abbreviations, initials and addresses, whose dots end no sentence.
            '|(?:MM|Mr|Dr|Ste?|etc|[cC]f|pp?|av|apr|env|chap|éd)\.|(?:[A-ZÉ]\.-?)+|[nN]°',
            '|(?:https?://|www\.)[!#-~]*[\w/]|\w+(?:\.\w+)?@\w[\w.-]*\w',
            -- Numbers, words and punctuation.
            '|\d+(?:[.,:/]\d+)+|[<letters>]+(?:[-‐‑][<letters>]+)*|\.\.+|--+|[^<blanks>])'
        )
    )
