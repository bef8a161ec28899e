-- The sentences of the corpus, kept so that a count can be traced to its examples. One row per sentence.
-- `file` and `line` say where it starts (for a table, `line` is the row). `words` lists its nouns, verbs,
-- adjectives and adverbs in order, each with its place in `text` as text[start:stop]. `links` lists its
-- triples, whose ends are indexes into `words`, from 1.
-- @table
select
    null::varchar as file,
    null::bigint as line,
    null::varchar as text,
    null::struct(lemma varchar, pos varchar, start integer, stop integer)[] as words,
    null::struct(head integer, relation varchar, dependent integer)[] as links
where false
