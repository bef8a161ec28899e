-- The ranking, with each substitute put in the target's place. One row per sentence and substitute.
with sounds as (
    select *, starts_with_vowel(word) as is_vowel from substitute_forms
),

-- A reflexive pronoun next to the verb is part of it; any other is in the frame.
with_pronouns as (
    select
        * replace (
            case
                when not is_pronominal or is_reflexive then word
                when is_command and held = '' then word || ['', '-toi', '', '-nous', '-vous'][person]
                when lacks_clitics and not is_command then reflexive_pronoun(person, is_vowel) || word
                else word
            end as word,
            is_vowel and not (is_pronominal and lacks_clitics) as is_vowel,
            if(is_command and is_reflexive and not is_pronominal, regexp_replace(held, '^-\w+', ''), held)
                as held
        )
    from sounds
),

typed as (
    select
        * replace (
            cased_like(replace(word, '''', apostrophe), model) as word,
            replace(if(model = upper(model), upper(tail), tail), '''', apostrophe) as tail
        )
    from with_pronouns
),

halves as (
    select
        id, rank, substitute, score, origin, informed, prefix, apostrophe, is_inverted,
        coalesce(word || tail, substitute) as inflected,
        case
            -- A phrase cannot stand before its noun: `un problème de taille`.
            when
                is_phrase and held != ''
                then openings[variant + 4 * precedes_vowel::integer] || ltrim(held) || ' ' || word
            else openings[variant + 4 * is_vowel::integer] || word || if(pos = 'v', held, '')
        end as middle,
        tail,
        concat(if(pos = 'v' or is_phrase, '', held), closings[variant], suffix) as rest
    from typed
),

-- Were this inlined, DuckDB would copy all that comes before into any aggregate, and plan for minutes.
rewrites as materialized (
    select
        id, rank, substitute, score, origin, informed, inflected,
        prefix || case
            when is_inverted
                then regexp_replace(
                        regexp_replace(middle, '(?i)([td])-t-', '\1-'),
                        '(?i)([aec])-(il|elle|on)\b',
                        '\1-t-\2'
                    )
            else middle
        end || case
            when tail[-2:] = ' à' or tail[-3:] = ' de' or tail[-4:] in (' que', ' sur')
                then joined_preposition(tail, rest, apostrophe)
            else tail || rest
        end as rewritten
    from halves
)

select * from rewrites
