-- What is wrong in `thesaurus_rows`. One row per fault. MyThes's own labels, in brackets, may say anything.
select
    file,
    line,
    1 as priority,
    format('`{}` is neither a weight nor a part of speech. Give one pair on each line.', tags[:60]) as cause
from thesaurus_rows
inner join thesaurus_tags using (tags)
where len(parts) = 0 and regexp_matches(tags, '^\pL')
union all
select file, line, 2, 'a word has over 200 characters. Is this a list of synonyms?'
from thesaurus_rows
where greatest(length(lemma), length(related)) > 200
union all
select file, min(line), 3, 'its second column holds numbers, not synonyms. Give a word, then its synonym.'
from thesaurus_rows
group by file
having avg(regexp_full_match(related, '[\d .,]+')::integer) >= 0.5
