-- The end of a substitute such as `faire face à`, joined to what follows. Its preposition is contracted or
-- elided, or gives way to the sentence's own.
-- @function (phrase_end, next_text, typed_apostrophe)
select
    case
        when regexp_matches(
                next_text, '^(?: (?:(?:à|aux?|de|du|sur|avec|pour|que) |(?:d|qu)[''’])| ?[.,;:!?]|$)'
            )
            then regexp_replace(phrase_end, ' \S+$', '') || next_text
        when phrase_end like '% à' and regexp_matches(next_text, '^ les? ')
            then phrase_end[:-2] || if(next_text[4] = 's', 'aux' || next_text[5:], 'au' || next_text[4:])
        when phrase_end like '% de' and regexp_matches(next_text, '^ (?:les?|des) ')
            then phrase_end[:-3] || if(next_text[4] = 's', 'des' || next_text[5:], 'du' || next_text[4:])
        when phrase_end[-1] = 'e' and starts_with_vowel(next_text[2:])
            then phrase_end[:-2] || typed_apostrophe || next_text[2:]
        else phrase_end || next_text
    end
