-- The grammar, part 1: each token's role, as one letter. One row per sentence. Each rule rewrites the
-- string of symbols (see `symbols`) and keeps its length. The new letters:
--   a  adjective before its noun    m  noun set beside another     F  coordinated adjective
--   O  noun after `de`              Q  after another preposition   C  coordinated noun
--   S  subject                      Z  subject after its verb      J  object
--   B  adjective after `être`       E  noun after `être`           W  passive verb
--   V  also the participle of a compound tense, and N any other noun, name or pronoun
with phrases as (
    select
        *,
        array_to_string([word.letter for word in words], '') as letters,
        relabel(letters, '[9A]Y', 'Nm') as dates,
        translate(relabel(dates, '[yt]o', 'Rd'), 'YMyt', 'NNRT') as quantities,
        relabel(quantities, '(^|[^N])A(9?N)', '\1a\2') as last_adjectives,
        relabel(last_adjectives, '([dpo]T?)A([,&]?T?a)', '\1a\2') as adjectives,
        relabel(relabel(adjectives, 'Ta', 'aa'), 'a[,&]a', 'aaa') as adjective_phrases,
        relabel(adjective_phrases, '([dpo]T?)[9A]([^Na9]|$)', '\1N\2') as lone_modifiers,
        relabel(relabel(lone_modifiers, '(NA*"?)N', '\1m'), 'mN', 'mm') as compounds,
        relabel(replace(compounds, 'P', 'N'), '(p[poR]*<before>)N', '\1Q') as prepositions,
        relabel(prepositions, '(oT?<before>)N', '\1O') as phrase_roles
    from sentence_words
),

clauses as (
    select
        id,
        sentence,
        skipped,
        words,
        relabel(phrase_roles, '((?:[hg]|xc?[ef])<adverbs>(?:,[^,]{1,6},|N)?)[Kk]', '\1V') as compound_tenses,
        replace(relabel(compound_tenses, '([ef]<adverbs>)k', '\1V'), 'k', 'K') as tenses,
        relabel(tenses, '([ef]<adverbs>(?:,[^,]{1,6},|[po]<before>[OQ]|N)?<adverbs>)K', '\1W') as passives,
        relabel(passives, '([ef]<adverbs>(?:,[^,]{1,6},)?<adverbs>)A', '\1B') as qualities,
        relabel(qualities, '([ef]<adverbs>(?:,[^,]{1,6},|[po]<before>[OQ]d)?<before>)N', '\1E') as kinds,
        relabel(kinds, '((?:w[cx]*h?V|[,"][cx]?V)[da]*)N([m]*(?:[.,:]|$))', '\1Z\2') as inversions,
        relabel(inversions, '([VIG]<adverbs>(?:(?:[po]+<before>[OQ]<after>){1,2}d|,[^,<stop>]+,d)?<before>)N', '\1J') as objects,
        relabel(
            objects,
            'N((?:[^<stop>NsS,:]|[&,]<before>N<after>&<before>N|&<before>N|:[^<stop>:]*:)*(?:,[^<stop>s]*,)?(?:,?p?[qw][^VWBE]*[VWBE][^<stop>sN&]*)?[^<stop>Ns,:&]*[ncx]*[Vhe])',
            'S\1'
        ) as subjects,
        relabel(subjects, '(&R?[po]*<before>)[NOQ]', '\1C') as coordinated_nouns,
        relabel(coordinated_nouns, '([AB][,&][RT]*)A', '\1F') as coordinated,
        relabel(coordinated, '(F[,&][RT]*)A', '\1F') as roles
    from phrases
)

select id, sentence, skipped, words, roles from clauses
