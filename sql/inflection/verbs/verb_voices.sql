-- For a target that is a verb: whether it has a reflexive pronoun or could take one, and whether its
-- auxiliary may change. One row per sentence.
with clitics as (
    select
        *,
        group_start + has_pronoun::integer
        + length(regexp_extract(verb_group[1 + has_pronoun::integer:], '^n?X?')) as first_clitic,
        slot > 48 and verb_group not like 'n%' as is_command
    from verb_readings
),

reflexives as (
    select
        *,
        case
            when is_command then words[here + 1].spelling = ['', '-toi', '', '-nous', '-vous'][person]
            else kinds[first_clitic] = 's' and words[first_clitic].person in (person, 3)
        end is true as is_reflexive
    from clitics
),

-- A passive keeps its auxiliary, whatever the verb.
compounds as (
    select
        *,
        (
            finite < here and not contains(verb_group, 'e')
            and (kinds[finite] = 'H' or is_reflexive or target.construction in ('etre', 'either'))
        ) is true as is_compound
    from reflexives
)

select
    * exclude (before_group, verb_group),
    regexp_matches(kinds[first_clitic + is_reflexive::integer:], '^[sly]*[so]|^[^K]*K[RX]*T?[D9q]')
        as has_object,
    -- Nothing that could be an object stands before or after it, so `jouent` may give `s'amusent`.
    target.construction is distinct from 'reflexive'
    and regexp_matches(kinds[here + 1:], '^i?[RX]*(?:$|[.,&cP])')
    and not regexp_matches(kinds[here + 1:], '^[^VHEL.]*(?:[NMA9,]D|P[RX]*I)|^i?[RX]*,?q')
    and not regexp_matches(text[target.stop + 1:], '^(?: \S+)? d[e''’]|^ ?:')
    and not regexp_matches(text[:target.start - 1], '(?:^|[ ''’])(?:f(?:ai|er|i[rt]|ont)|laiss)\S* $')
    and not regexp_matches(kinds[:here - 1], '[NAZ],?q[^.]*$|^[qQZ]|[oy][HRX]*$|[AN]P$') as is_objectless,
    -- `se` goes neither with a bare participle nor next to `me` or `lui`.
    not is_reflexive and (slot <= 4 and not is_compound or regexp_matches(kinds[first_clitic:finite], '[sl]'))
        as bars_reflexive
from compounds
