-- The forms of each verb, in rows of six slots. One row per verb.
-- Slots 1 to 6: the four past participles, the infinitive and the present participle. Then the six persons
-- of the present, imperfect, past, future, conditional, subjunctive, past subjunctive and imperative.
-- A verb with other spellings (`paie`, `paye`) has 54 more slots for them, which are only ever read.
with numbered as (
    select
        lemma,
        form,
        unnest(case tense
            when 'past_participle'
                then list_filter(
                        [1, 2, 3, 4],
                        lambda slot: coalesce(gender = 'mfmf'[slot], true)
                        and coalesce(number = 'sspp'[slot], true)
                    )
            when 'infinitive' then [5]
            when 'present_participle' then [6]
            else [
                    person + if(number = 'p', 3, 0) + 6 * list_position([
                        'present', 'imperfect', 'past', 'future', 'conditional', 'subjunctive',
                        'past_subjunctive', 'imperative'
                    ], tense)
                ]
        end) as slot
    from forms
    where pos = 'v' and tense is not null and not regexp_matches(form, '[.'']|ûe?s$')
),

spellings as (
    select lemma, slot, min(form) as usual, max(form) as other
    from numbered
    group by lemma, slot
),

-- A defective verb borrows the nearest tense that it has, or else its infinitive.
every_slot as (
    select
        verbs.lemma,
        wanted.slot,
        coalesce(own.usual, nearest.usual, verbs.lemma) as usual,
        own.other
    from (select distinct lemma from spellings) as verbs
    cross join range(1, 55) as wanted (slot)
    left join spellings as own on verbs.lemma = own.lemma and wanted.slot = own.slot
    left join spellings as nearest
        on verbs.lemma = nearest.lemma
            and nearest.slot = case
                when wanted.slot <= 4 then 1
                when wanted.slot between 19 and 24 or wanted.slot between 43 and 48 then wanted.slot - 6
                else (wanted.slot - 1) % 6 + 7
            end
)

select
    lemma,
    list(if(slot in (49, 51, 54), null, usual) order by slot)
    || if(bool_or(usual != other), list(other order by slot), []) as slots
from every_slot
group by lemma
