"""Builds the analyser's tables from the Lefff, treebanks, counts of parsed text and raw text."""

import itertools
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

import pyarrow as pa

from wodis.engine.quoting import literal
from wodis.engine.session import Session
from wodis.storage.change import changing
from wodis.storage.files import checksum
from wodis.storage.manifest import InputFile, Source
from wodis.tagger.entries import Entry, Seen, lemma_edit
from wodis.tagger.lefff import add_lefff
from wodis.tagger.lexicon import build_lexicon, plain_spellings
from wodis.tagger.softmax import CLASSES
from wodis.tagger.training import OFFSETS, PAIR_CLUES, Weights, train
from wodis.tagger.treebanks import sentences
from wodis.tagger.usage import add_usage

LICENCE = "LGPL-LR and CC BY-SA 4.0"
CREDIT = (
    "Weights learned from the Lefff and from Universal Dependencies French treebanks, by their annotators"
)
STEPS_PER_LOG_ODDS = 8
# A pass adds its clues' weights up in one byte for each class.
LARGEST_WORD_WEIGHT, LARGEST_PAIR_WEIGHT = 255 // len(OFFSETS), 255 // len(PAIR_CLUES)


def add_tagger(
    session: Session, lefff_mlex: Path, treebanks: Sequence[Path], triples: Path, texts: Sequence[Path]
) -> None:
    """Add or replace the sources `lefff` and `tagger`.

    `treebanks` are in Universal Dependencies. `triples`, in the paper's Table 1 format, tells how common
    each lemma is and which prepositions it takes. `texts` tell how often each spelling has each class.
    """
    add_lefff(session, lefff_mlex)
    session.execute(
        f"create or replace temp table parsed_triples as from read_csv({literal(triples)}, delim = '\t',"
        " quote = '', header = false, names = ['head', 'relation', 'dependent', 'freq'])"
    )
    parsed = {"parsed_counts": "select * from parsed_triples"}
    counted = session.rows(
        "select lemma, pos, freq, governs from parsed_lemmas order by pos, lemma", bind=parsed
    )
    symbols = session.rows("select symbol, class from symbols order by number")
    classes = dict(symbols)
    passages = _passages(session, treebanks)
    lexicon = build_lexicon(
        session.rows("select * from tagger_forms order by all"),
        itertools.chain.from_iterable(passages),
        {(lemma, pos): freq for lemma, pos, freq, _ in counted},
        classes,
    )
    add_usage(session, texts, lexicon, train(passages, lexicon, classes), classes)
    weights = train(passages, lexicon, classes)
    # Profile 0 also stands for what lies outside a passage.
    shown = dict.fromkeys(entry.profile() for entry in [lexicon["."], *lexicon.values()])
    profiles = {profile: number for number, profile in enumerate(shown)}
    spellings = sorted((lexicon | plain_spellings(lexicon)).items())
    tables = {
        "source_spellings": [_spelling_row(*item, profiles, weights, classes) for item in spellings],
        "source_governors": [
            {"lemma": lemma, "pos": pos, "governs": governs}
            for lemma, pos, _, governs in counted
            if governs and pos != "np" and lemma in lexicon
        ],
        "source_context_weights": list(_context_rows(profiles, list(classes), weights)),
    }
    with changing(session) as change:
        files = []
        for table, rows in tables.items():
            session.connection.register("learned_rows", pa.Table.from_pylist(rows))
            files.append(change.write(table, "select * from learned_rows"))
        session.connection.unregister("learned_rows")
        inputs = [InputFile(file.name, checksum(file)) for file in [*treebanks, triples, *texts]]
        change.manifest.put(Source("tagger", "tagger", LICENCE, CREDIT, inputs, files))
    session.execute("drop table parsed_triples")


def _passages(session: Session, treebanks: Sequence[Path]) -> list[list[Seen]]:
    """The treebanks' sentences, two at a time, since a passage may hold several."""
    read = [sentence for file in treebanks for sentence in sentences(file)]
    texts = sorted({text for sentence in read for word in sentence for text in (word.form, word.lemma)})
    described = "select form, token_spelling(form), token_shape(form), token_capitals(form)"
    rows = session.rows(f"{described} from unnest($1) as forms (form)", [texts])
    keys = {form: (spelling, shape, capitals) for form, spelling, shape, capitals in rows}
    seen = [[Seen(*keys[w.form], keys[w.lemma][0], w.symbol) for w in sentence] for sentence in read]
    return [list(itertools.chain(*seen[at : at + 2])) for at in range(0, len(seen), 2)]


def _score(weights: Weights, features: Iterable[Hashable], word_class: int) -> int:
    return round(STEPS_PER_LOG_ODDS * sum(weights.get((feature, word_class), 0) for feature in features))


def _spelling_row(
    spelling: str,
    entry: Entry,
    profiles: Mapping[tuple[str, ...], int],
    weights: Weights,
    classes: Mapping[str, int],
) -> dict[str, object]:
    scores = [_score(weights, entry.reading_features(r), classes[r.symbol]) for r in entry.readings]
    name, acronym = (_score(weights, entry.name_features(n), classes["M"]) - max(scores) for n in (1, 2))
    # `Ah` and `Oh` open more sentences in novels than the treebanks can show.
    if entry.signature == "z" and not entry.names:
        name = acronym = -100
    readings = []
    for reading, score in zip(entry.readings, scores, strict=True):
        dropped, ending = lemma_edit(spelling, reading.lemma)
        readings.append(
            {"symbol": reading.symbol, "score": score - max(scores), "agreement": reading.agreement}
            | {"dropped": dropped, "ending": ending}
        )
    profile = profiles[entry.profile()]
    return {
        "spelling": spelling,
        "profile": profile,
        "name_score": name,
        "acronym_score": acronym,
        "readings": readings,
    }


def _context_rows(
    profiles: Mapping[tuple[str, ...], int], symbols: list[str], weights: Weights
) -> Iterator[dict[str, object]]:
    def row(clue: int, value: int, shown: Iterable[str], largest: int) -> dict[str, object]:
        scores = [_score(weights, [(clue, feature) for feature in shown], c) for c in range(CLASSES)]
        # Only the differences between classes count, so the weights are centred in their range.
        shift = (largest - max(scores) - min(scores)) // 2
        return {"clue": clue, "value": value, "weights": [max(0, min(s + shift, largest)) for s in scores]}

    for clue in range(len(OFFSETS)):
        yield from (row(clue, number, profile, LARGEST_WORD_WEIGHT) for profile, number in profiles.items())
    for clue in PAIR_CLUES:
        pairs = map("".join, itertools.product(symbols, repeat=2))
        yield from (row(clue, number, [pair], LARGEST_PAIR_WEIGHT) for number, pair in enumerate(pairs))
