"""Fits the tagger: a softmax over each token's readings, in two passes.

The first pass weighs a reading's own features and the profiles of the four nearest words. The second
adds pairs of the symbols that the first chose nearby. `sql/text/tagged_tokens.sql` applies both.
"""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_array

from wodis.tagger.lexicon import Entry, Seen

OFFSETS = (-2, -1, 1, 2)
ADVERBS = "RnT"
FOLDS = 4
WORD_PENALTY, PAIR_PENALTY = 0.5, 4.0

Weights = dict[tuple[Hashable, int], float]
Floats = NDArray[np.float64]


@dataclass
class Choices:
    """A row for each reading of each token. `starts` gives each token's first row."""

    features: csr_array
    names: list[tuple[Hashable, int]]
    starts: NDArray[np.intp]
    is_right: NDArray[np.bool_]

    @property
    def token(self) -> NDArray[np.intp]:
        return np.repeat(np.arange(len(self.starts)), np.diff(self.starts, append=len(self.is_right)))

    def fit(self, penalty: float, base: Floats, among: NDArray[np.bool_]) -> Floats:
        """The weights that best add to the `base` scores, on the tokens `among` that leave a choice."""
        token = self.token
        usable = among & (np.bincount(token) > 1) & (np.bincount(token, self.is_right) == 1)
        rows = usable[token]
        features, is_right, base = self.features[rows], self.is_right[rows], base[rows]
        used = np.unique(features.indices)
        features, token = features[:, used], np.unique(token[rows], return_inverse=True)[1]

        def loss(weights: Floats) -> tuple[float, Floats]:
            scores = base + features @ weights
            odds = np.exp(scores)
            totals = np.bincount(token, odds)
            value = np.log(totals).sum() - scores[is_right].sum() + penalty * (weights**2).sum() / 2
            return value, (odds / totals[token] - is_right) @ features + penalty * weights

        weights = np.zeros(len(self.names))
        weights[used] = minimize(loss, weights[used], jac=True, method="L-BFGS-B", options={"maxiter": 120}).x
        return weights

    def best_rows(self, scores: Floats) -> NDArray[np.intp]:
        return np.lexsort((-scores, self.token))[self.starts]


def _choices(tokens: Iterable[list[tuple[Sequence[Hashable], int, bool]]]) -> Choices:
    """From each token's readings, as (features, class, whether it is the right one)."""
    numbers: dict[tuple[Hashable, int], int] = {}
    columns, ends, starts, is_right = [], [0], [], []
    for readings in tokens:
        starts.append(len(ends) - 1)
        for features, word_class, right in readings:
            if len(readings) > 1:
                columns += [numbers.setdefault((feature, word_class), len(numbers)) for feature in features]
            ends.append(len(columns))
            is_right.append(right)
    matrix = csr_array((np.ones(len(columns)), np.array(columns), np.array(ends)))
    return Choices(matrix, list(numbers), np.array(starts), np.array(is_right))


def _own_features(entry: Entry, capitals: int) -> Iterator[tuple[str, list[str]]]:
    yield from ((reading.symbol, entry.reading_features(reading)) for reading in entry.readings)
    if capitals and entry.signature != "M":
        yield "M", entry.name_features(capitals)


def _symbol_pairs(symbols: str) -> Iterator[list[tuple[int, str]]]:
    """For each token, the second pass's clues with their values."""
    padded = f"...{symbols}..."
    for at in range(3, len(padded) - 3):
        before, own, after = padded[at - 3 : at], padded[at], padded[at + 1 : at + 4]
        last = before[0] + before[1:].rstrip(ADVERBS)
        following = after[:2].lstrip(ADVERBS) + after[2]
        pairs = (before[1:], before[2] + after[0], after[:2], last[-1] + own, own + following[0])
        yield list(enumerate(pairs, len(OFFSETS)))


def train(passages: list[list[Seen]], lexicon: Mapping[str, Entry], classes: Mapping[str, int]) -> Weights:
    """The weight of each feature for each class."""
    entries = [
        [lexicon.get(word.spelling) or lexicon.get(word.shape, lexicon["<unknown>"]) for word in passage]
        for passage in passages
    ]
    symbols: list[str] = []

    def first_readings() -> Iterator[list[tuple[Sequence[Hashable], int, bool]]]:
        for passage, own_entries in zip(passages, entries, strict=True):
            profiles = [entry.profile() for entry in [lexicon["."]] * 2 + own_entries + [lexicon["."]] * 2]
            for at, (word, entry) in enumerate(zip(passage, own_entries, strict=True)):
                around = [(clue, shown) for clue, by in enumerate(OFFSETS) for shown in profiles[at + 2 + by]]
                readings = list(_own_features(entry, word.capitals))
                symbols.extend(symbol for symbol, _ in readings)
                yield [([*own, *around], classes[s], classes[s] == classes[word.symbol]) for s, own in readings]

    first = _choices(first_readings())
    nothing, everything = np.zeros(len(symbols)), np.ones(len(first.starts), dtype=bool)

    # The second pass must learn from the mistakes that the first makes on text that it has not seen.
    fold = np.arange(len(first.starts)) // 2000 % FOLDS
    unseen = np.zeros(len(symbols))
    for held_out in range(FOLDS):
        scores = first.features @ first.fit(WORD_PENALTY, nothing, fold != held_out)
        unseen = np.where(fold[first.token] == held_out, scores, unseen)
    chosen = iter(first.best_rows(unseen))
    pairs = [p for words in passages for p in _symbol_pairs("".join(symbols[next(chosen)] for _ in words))]
    ends = [*first.starts[1:], len(symbols)]
    second = _choices(
        [(clues, classes[symbols[row]], first.is_right[row]) for row in range(start, end)]
        for clues, start, end in zip(pairs, first.starts, ends, strict=True)
    )
    weights = dict(zip(first.names, first.fit(WORD_PENALTY, nothing, everything), strict=True))
    return weights | dict(zip(second.names, second.fit(PAIR_PENALTY, unseen, everything), strict=True))
