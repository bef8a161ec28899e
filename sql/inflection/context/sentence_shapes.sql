-- The words around each target as a list, and as strings of one letter a word. One row per sentence.
-- `here` is the target's place in them.
with listed as (
    select
        id,
        any_value(text) as text,
        list_select(
            list(struct_pack(start, stop, form, spelling, kind, gender, number, person, construction, slots)),
            list_grade_up(list(distance))
        ) as words,
        count(*) filter (distance <= 0) as here,
        any_value(struct_pack(lemma, pos, is_person)) filter (distance = 0) as entry,
        bool_or(is_past) filter (distance != 0) as is_narrative
    from word_kinds
    group by id
)

select
    * exclude (entry),
    unnest(entry),
    words[here] as target,
    -- Before an adjective, `si` is an adverb.
    replace(list_aggr(list_transform(words, lambda word: word.kind), 'string_agg', ''), 'cA', 'RA') as kinds,
    list_aggr(list_transform(words, lambda word: word.gender), 'string_agg', '') as genders,
    list_aggr(list_transform(words, lambda word: word.number), 'string_agg', '') as numbers
from listed
