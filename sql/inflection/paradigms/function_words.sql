-- The words that change with their neighbours, or that tell how a sentence is built.
-- One row per spelling and role: p as a pronoun, r as an adverb, h as a verb's auxiliary,
-- y before `de` or `des`, x otherwise.
with agreeing as (
    select
        unnest(list_distinct(string_split(coalesce(spellings, forms), '|'))) as word,
        roles,
        kind,
        null as person,
        string_split(forms, '|') as slots
    from determiners
),

-- `l'` stands for `le` unless something says otherwise.
eliding as (
    select
        unnest(if(elided is null or word = 'la', [word], [word, elided])) as word,
        roles,
        kind,
        person,
        if(elided is null, [], [word, word, word, word, elided, elided, elided, elided]) as slots
    from particles
),

-- Before a verb, the slots stand for its constructions: with avoir, with être, and pronominal.
auxiliaries as (
    select
        if(own.kind = 'H', avoir.slots[slot], etre.slots[slot]) as word,
        'h' as roles,
        own.kind,
        if(slot > 6, (slot - 1) % 6 + 1, null) as person,
        [avoir.slots[slot], etre.slots[slot], etre.slots[slot], etre.slots[slot]] as slots
    from verb_paradigms as avoir
    inner join verb_paradigms as etre on avoir.lemma = 'avoir' and etre.lemma = 'être'
    cross join range(5, 49) as numbers (slot)
    cross join (values ('H'), ('E')) as own (kind)
),

-- Only être follows `c'`: it takes the second slot.
demonstratives as (
    select
        'c''' as word,
        'xp' as roles,
        'S' as kind,
        3 as person,
        ['cela', 'c''', 'cela', 'cela', 'cela'] as slots
),

every_word as (
    select * from agreeing
    union all by name
    select * from eliding
    union all by name
    select * from auxiliaries
    union all by name
    select * from demonstratives
)

select
    word,
    role,
    min(kind) as kind,
    -- `avais` is of two persons, so it tells neither.
    if(min(person) = max(person), min(person), null) as person,
    min(slots) as slots
from (select *, unnest(string_split(roles, '')) as role from every_word)
group by word, role
