"""Estimates, from raw text, how often each spelling is a noun, an adjective, an adverb or a verb.

Treebanks are too small to tell that `vague` is often an adjective. The contexts in which a spelling
occurs do, once a model of contexts has been learned: this is expectation-maximisation of a mixture.
"""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa
from scipy.sparse import csr_array

from wodis.engine.session import Session
from wodis.readers.files import one_file
from wodis.readers.text import filled_lines
from wodis.tagger.entries import Entry, entry_for
from wodis.tagger.softmax import CLASSES, Floats, Integers, normalised
from wodis.tagger.training import CONTENT_SYMBOLS, OFFSETS, Weights

# The same share of each file keeps the large ones from setting the usage alone.
CHARACTERS_PER_FILE = 10_000_000
ROUNDS = 12


def _opening_lines(path: Path) -> Iterator[str]:
    characters = 0
    with one_file(path) as file:
        for _, line in filled_lines(file):
            yield line
            characters += len(line)
            if characters > CHARACTERS_PER_FILE:
                return


def _read(session: Session, texts: Sequence[Path]) -> tuple[Integers, list[tuple[str, str, int]]]:
    """The tokens, as places in a list of (spelling, shape, capitals)."""
    lines = pa.table({"text": [line for path in texts for line in _opening_lines(path)]})
    session.connection.register("raw_lines", lines)
    session.require("text_pieces")
    pieces = session.connection.sql(
        "select unnest(text_pieces(text)) as piece from raw_lines"
    ).to_arrow_table()
    session.connection.unregister("raw_lines")
    coded = pieces["piece"].combine_chunks().dictionary_encode()
    kinds = session.rows(
        "select token_spelling(form), token_shape(form), token_capitals(form)"
        " from (select piece_form(unnest($1)) as form)",
        [coded.dictionary.to_pylist()],
    )
    return coded.indices.to_numpy(), kinds


def _context_scores(entries: list[Entry], weights: Weights) -> Floats:
    """For each offset, entry and class, the weight of having that entry there."""
    numbers: dict[tuple[str, ...], int] = {}
    profiles = [numbers.setdefault(entry.profile(), len(numbers)) for entry in entries]
    scores = [
        [
            [sum(weights.get(((clue, shown), c), 0) for shown in profile) for c in range(CLASSES)]
            for profile in numbers
        ]
        for clue in range(len(OFFSETS))
    ]
    return np.array(scores)[:, profiles]


def add_usage(
    session: Session,
    texts: Sequence[Path],
    lexicon: Mapping[str, Entry],
    weights: Weights,
    classes: Mapping[str, int],
) -> None:
    """Set the `uses` of each content reading, from the occurrences in lower case."""
    tokens, kinds = _read(session, texts)
    entries = [entry_for(lexicon, spelling, shape) for spelling, shape, _ in kinds]
    content = [classes[symbol] for symbol in CONTENT_SYMBOLS]
    around = _context_scores(entries, weights)[:, :, content]
    numbers: dict[str, int] = {}
    words = np.array([numbers.setdefault(entry.spelling, len(numbers)) for entry in entries])
    own_classes = [
        {classes[reading.symbol] for reading in lexicon[spelling].readings} for spelling in numbers
    ]
    is_open = np.array([[c in own for c in content] for own in own_classes])
    is_counted = is_open[words].any(axis=1) & np.array([capitals == 0 for *_, capitals in kinds])

    places = np.flatnonzero(is_counted[tokens[2:-2]]) + 2
    bias = np.array([weights["masked", c] for c in content])
    fits = normalised(
        bias + sum(around[clue][tokens[places + offset]] for clue, offset in enumerate(OFFSETS))
    )
    fits /= fits.mean(axis=0)
    occurrences = words[tokens[places]]
    by_word = csr_array(
        (np.ones(len(places)), (occurrences, np.arange(len(places)))), (len(numbers), len(places))
    )
    uses = is_open * 1.0
    for _ in range(ROUNDS):
        shares = fits * (uses + 0.1 * is_open)[occurrences]
        uses = by_word @ (shares / shares.sum(axis=1, keepdims=True))
    for spelling, own_uses in zip(numbers, uses, strict=True):
        by_class = dict(zip(content, own_uses, strict=True))
        for reading in lexicon[spelling].readings:
            reading.uses = by_class.get(classes[reading.symbol], 0)
