-- The words whose part of speech can be trusted: the Lefff's lemmas and, for a spelling that the Lefff lacks,
-- what a lexicon says without ambiguity. One row per lemma and part of speech.
with sure_lines as (
    select source, lemma, meaning, min(pos) as pos
    from source_thesaurus
    group by all
    having min(pos) = max(pos)
),

listed as (
    select lemma, pos from source_synset_words
    where lemma = lower(lemma)
    union
    select lemma, pos from source_translations
    union
    select unnest([lemma, related]), pos
    from source_thesaurus
    semi join sure_lines using (source, lemma, meaning, pos)
),

bare as (
    select bare_lemma(lemma, pos) as lemma, pos from listed
)

select lemma, pos from source_forms
where pos in ('n', 'v', 'a', 'r')
union
-- The Lefff has gaps, such as `louche` as an adjective.
select lemma, pos from source_translations
anti join
    lefff_entries
    on source_translations.lemma = lefff_entries.form and source_translations.pos = lefff_entries.pos
where pos != 'v'
group by all
having count(distinct language) > 2
union
select lemma, pos from bare
anti join lefff_entries on bare.lemma = lefff_entries.form
where
    -- The wikis leave words of other languages among the French.
    not regexp_matches(lemma, '[áãåíìóòõøúĀ-őŔ-˿]')
    -- WOLF files nouns as verbs, and verbs as adverbs.
    and case pos
        when 'v' then regexp_matches(lemma, '^(s''(en|y) )?[\pL-]+(er|[iï]r|re)( |$)')
        else pos in ('n', 'a', 'r') and not regexp_matches(lemma, '^s(e |'')')
    end
