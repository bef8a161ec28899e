-- For a target that is a verb, the slot that it fills and its reflexive pronoun. One row per sentence.
with moods as (
    select
        *,
        not has_pronoun and not is_inverted and regexp_matches(kinds[:group_start - 1], '(?:^|[.,]|^[^Ss]*&)R*$')
            as may_command,
        pos = 'v' and regexp_matches(
            lower(text[:words[match_start(kinds[:group_start - 1], '[qc][^VHEL.qwc]*$')].stop]),
            '(?:^|quoi|(?:^|[ ''’])(?:bien|pour|afin|avant|sans|pourvu|à moins|condition|à ce|quoi|où|qui|'
            'fa(?:ut|udr|ll)\S*|v(?:eu[xit]|eul|oul|oudr)\S*|souhait\S*|exig\S*|demand\S*|aim\S*|préf\S*|'
            'crai[gn]\S*|peur|dout[eao]\S*|regrett\S*|attend\S*|évit\S*|empêch\S*|ordonn\S*|propos\S*|sugg\S*|'
            'perm[ei]\S*|accept\S*|refus\S*|suffi\S*|import\S*|\S*possible|nécessaire|essentiel|normal|temps|'
            'indispensable|urgent|dommage|conten\S*|heureu\S*|ravi\S*|mieux|peut|pas|façon|manière)'
            '(?: (?:\S+ment|bien|donc|aussi|surtout|toujours|plus))? )qu[e''’]$'
        ) and regexp_matches(kinds[:group_start - 1], '[qc][^VHEL.qwc]*$') as is_subjunctive
    from verb_groups
),

-- Of the slots that hold the target's form: first one of the right person, then one of the likeliest tense.
chosen as (
    select
        *,
        coalesce(list_min(list_transform(
            list_transform(readings, lambda slot: (slot - 1) % 54),
            lambda place: place + 1 + 100 * case place // 6
                when 0 then if(finite < here or place > 3 or not has_pronoun and kinds[group_start - 1] not in ('w', 'N', 'M'), 0, 5)
                when 8 then if(may_command, 1, 9)
                when 6 then if(is_subjunctive, 2, 6)
                when 3 then if(is_narrative, 3, 7)
                else 4
            end + if(place < 6 or place % 6 + 1 = person, 0, 1000)
        )) % 100, 6 + person) as slot
    from moods
),

persons as (
    select * replace (if(slot > 6, (slot - 1) % 6 + 1, person) as person)
    from chosen
),

clitics as (
    select
        *,
        group_start + has_pronoun::integer
        + length(regexp_extract(verb_group[1 + has_pronoun::integer:], '^n?X?')) as first_clitic,
        slot > 48 and verb_group not like 'n%' as is_command
    from persons
)

select
    *,
    coalesce(case
        when is_command
            then regexp_matches(text[target.stop + 1:target.stop + 6], '^-(?:toi|t[''’])') and person = 2
                or words[here + 1].person = person
        else kinds[first_clitic] = 's' and first_clitic < here
            and words[first_clitic].person in (person, 3)
    end, false) as is_reflexive,
    -- A passive keeps its auxiliary, whatever the verb.
    finite < here and not contains(verb_group, 'e') and (
        kinds[finite] = 'H' or kinds[first_clitic] = 's' and words[first_clitic].person in (person, 3)
        or construction in ('etre', 'either')
    ) is true as is_compound,
    regexp_matches(kinds_after, '^[RX]*T?[D9]') or contains(verb_group, 'o') as has_object
from clitics
