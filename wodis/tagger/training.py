"""Fits the tagger, in two passes, which `first_symbols` and `tagged_tokens` apply.

The first weighs a reading's own features and the profiles of the four nearest words. The second adds
pairs of the symbols that the first chose nearby.
"""

import itertools
from collections.abc import Hashable, Iterator, Mapping

import numpy as np
from scipy.sparse import csr_array, vstack

from wodis.tagger.entries import Entry, Seen, entry_for
from wodis.tagger.softmax import CLASSES, Floats, Model, indicators

OFFSETS = (-2, -1, 1, 2)
PAIR_CLUES = range(len(OFFSETS), len(OFFSETS) + 6)
ADVERBS = "RnT"
# The nearest of these on either side tell whether a clause lacks its verb.
CLAUSE_SYMBOLS = ".Vheqwu"
CLAUSE_REACH = 16
CONTENT_SYMBOLS = "NARVIK"
# Treebanks hold many titles and spoken fragments. A written sentence with no verb is less likely than there.
VERBLESS_PENALTY = 2.5
FOLDS = 3
WORD_PENALTY, PAIR_PENALTY = 1.5, 3.0
# Each content word is also shown masked, at this worth, so that contexts are learned from all of them.
MASKED_WORTH = 0.2

Weights = dict[tuple[Hashable, int], float]


def _readings(entry: Entry, capitals: int) -> dict[str, list[str]]:
    """The features of each symbol that a word may have."""
    readings = {reading.symbol: entry.reading_features(reading) for reading in entry.readings}
    return {"M": entry.name_features(capitals)} | readings if capitals else readings


def symbol_pairs(symbols: str) -> Iterator[list[tuple[int, str]]]:
    """For each token, the second pass's clues with their values."""
    padded = f"...{symbols}..."
    clause = "."
    for at in range(3, len(padded) - 3):
        before, own, after = padded[at - 3 : at], padded[at], padded[at + 1 : at + 4]
        last = before[0] + before[1:].rstrip(ADVERBS)
        following = after[:2].lstrip(ADVERBS) + after[2]
        clause = before[2] if before[2] in CLAUSE_SYMBOLS else clause
        coming = next((s for s in symbols[at - 2 : at - 2 + CLAUSE_REACH] if s in CLAUSE_SYMBOLS), "z")
        adjacent = (before[1:], before[2] + after[0], after[:2])
        distant = (last[-1] + own, own + following[0], clause + coming)
        yield list(zip(PAIR_CLUES, adjacent + distant, strict=True))


def _word_contexts(entries: list[Entry], stop: Entry) -> Iterator[list[tuple[int, str]]]:
    profiles = [entry.profile() for entry in [stop, stop, *entries, stop, stop]]
    for at in range(2, len(profiles) - 2):
        yield [(clue, shown) for clue, offset in enumerate(OFFSETS) for shown in profiles[at + offset]]


def _by_class(names: Mapping[Hashable, int], weights: Floats) -> Weights:
    return {(name, c): weights[row, c] for name, row in names.items() for c in range(CLASSES)}


def train(passages: list[list[Seen]], lexicon: Mapping[str, Entry], classes: Mapping[str, int]) -> Weights:
    """The weight of each feature for each class."""
    entries = [[entry_for(lexicon, word.spelling, word.shape) for word in passage] for passage in passages]
    seen = list(itertools.chain(*passages))
    right = np.array([classes[word.symbol] for word in seen])
    kinds: dict[tuple[str, int], int] = {}
    keys = [(e.spelling, w.capitals) for e, w in zip(itertools.chain(*entries), seen, strict=True)]
    words = np.array([kinds.setdefault(key, len(kinds)) for key in keys])
    readings = [_readings(lexicon[spelling], capitals) for spelling, capitals in kinds]
    readings.append({symbol: ["masked"] for symbol in CONTENT_SYMBOLS})
    symbols = [{classes[symbol]: symbol for symbol in own} for own in readings]

    word_names: dict[tuple[Hashable, int], int] = {}
    context_names: dict[Hashable, int] = {}
    word_features = indicators(
        (
            [(feature, c) for feature in own.get(by_class.get(c, ""), [])]
            for own, by_class in zip(readings, symbols, strict=True)
            for c in range(CLASSES)
        ),
        word_names,
    )
    contexts = indicators(
        (row for own in entries for row in _word_contexts(own, lexicon["."])), context_names
    )
    closed = np.array([[0 if c in by_class else -np.inf for c in range(CLASSES)] for by_class in symbols])
    first = Model(word_features, closed, np.zeros(len(word_names)), np.zeros((len(context_names), CLASSES)))
    with_masked = np.concatenate([words, np.full(len(words), len(kinds))])

    def fit_first(worth: Floats) -> None:
        both = np.concatenate([worth, MASKED_WORTH * worth])
        first.fit(with_masked, csr_array(vstack([contexts, contexts])), np.tile(right, 2), both, WORD_PENALTY)

    # The second pass must learn from the mistakes that the first makes on text that it has not seen.
    fold = np.arange(len(words)) // 2000 % FOLDS
    unseen = np.zeros((len(words), CLASSES))
    for held_out in range(FOLDS):
        fit_first((fold != held_out) * 1.0)
        unseen[fold == held_out] = first.scores(words, contexts)[fold == held_out]
    fit_first(np.ones(len(words)))

    chosen = (symbols[word][best] for word, best in zip(words, unseen.argmax(axis=1), strict=True))
    pair_names: dict[Hashable, int] = {}
    pairs = indicators(
        (row for own in passages for row in symbol_pairs("".join(itertools.islice(chosen, len(own))))),
        pair_names,
    )
    second = Model(csr_array((unseen.size, 0)), unseen, np.zeros(0), np.zeros((len(pair_names), CLASSES)))
    second.fit(np.arange(len(words)), pairs, right, np.ones(len(words)), PAIR_PENALTY)

    second.context_weights[pair_names[PAIR_CLUES[-1], ".."], classes["V"]] += VERBLESS_PENALTY

    own_weights = dict(zip(word_names, first.word_weights, strict=True))
    return (
        own_weights
        | _by_class(context_names, first.context_weights)
        | _by_class(pair_names, second.context_weights)
    )
