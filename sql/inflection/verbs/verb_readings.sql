-- For a target that is a verb, the slot of its paradigm that it fills (see `verb_paradigms`).
-- One row per sentence.
-- @define <trigger>: <conjunction>|<wish>|<fear>|<request>|<judgement>|<feeling>
-- @define <conjunction>: bien|pour|afin|avant|sans|pourvu|à moins|condition|à ce|quoi|où|qui|façon|manière
-- @define <wish>: (?:fa(?:ut|udr|ll)|v(?:eu[xtli]|oul|oudr)|souhait|désir|aim|préf|attend|suffi|import)\S*
-- @define <fear>: peur|pas|peut|(?:crai[gn]|dout[eao]|regrett|évit|empêch|refus)\S*
-- @define <request>: (?:exig|demand|ordonn|propos|sugg|perm[ei]|accept|recommand)\S*
-- @define <judgement>: \S*possible|nécessaire|essentiel|normal|temps|indispensable|urgent|dommage|mieux|rare
-- @define <feeling>: (?:conten|heureu|ravi|désolé|surpris|étonn)\S*
with clauses as ( -- noqa: disable=PRS,LT01,LT02
    select
        *,
        words[match_start(before_group, '[qc][^VHEL.qwc]*$')] as conjunction,
        -- Capitals are often typed without accents.
        case
            when pos != 'v' then null
            when target.form = upper(target.form) or not list_contains(target.slots, target.spelling)
                then list_transform(
                        target.slots, lambda form: strip_accents(form) = strip_accents(target.spelling)
                    )
            else list_transform(target.slots, lambda form: form = target.spelling)
        end as fits
    from verb_groups
),

moods as (
    select
        *,
        not has_pronoun and not is_inverted and regexp_matches(before_group, '(?:^|[.,]|^[^SsN]*&)R*$')
            as may_command,
        -- Between a noun and its object, `décrit` is no participle.
        finite < here
        or contains('KeI', target.kind) and not has_pronoun and kinds[here - 1:here + 1] != 'NKD'
            as is_untensed,
        conjunction.kind in ('q', 'c') and (conjunction.start > 1 or has_pronoun) and regexp_matches(
            lower(text[:conjunction.stop]),
            '(?:^|quoi|(?:^|[ ''’])(?:<trigger>)(?: (?:\S+ment|bien|donc|aussi|surtout|toujours))? )qu[e''’]$'
        ) as is_subjunctive
    from clauses
),

-- Of the slots that hold the target's form: first one of the right person, then one of the likeliest tense.
chosen as (
    select
        * exclude (conjunction, fits, may_command, is_untensed, is_subjunctive, is_narrative),
        coalesce(list_min(list_transform(fits, lambda does_fit, place: case when does_fit then
            1000 * ((place - 1) % 54 >= 6 and (place - 1) % 6 + 1 != person)::integer
            + 100 * case (place - 1) % 54 // 6
                when 0 then if(is_untensed, 0, 8)
                when 8 then if(may_command, 1, 9)
                when 6 then if(is_subjunctive, 2, 6)
                when 3 then if(is_narrative, 3, 7)
                else 4
            end
            + (place - 1) % 54 + 1
        end)) % 100, if(target.kind = 'K', 1, 6 + person)) as slot
    from moods
)

select * replace (if(slot > 6, (slot - 1) % 6 + 1, person) as person)
from chosen
