"""A softmax over each token's readings, fitted by L-BFGS."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_array

CLASSES = 16
ITERATIONS = 100

Feature = TypeVar("Feature", bound=Hashable)
Floats = NDArray[np.float64]
Integers = NDArray[np.intp]


def indicators(rows: Iterable[Iterable[Feature]], numbers: dict[Feature, int]) -> csr_array:
    """A row of ones for each list of features. `numbers` gains a column for each new feature."""
    columns: list[int] = []
    ends = [0]
    for features in rows:
        columns += [numbers.setdefault(feature, len(numbers)) for feature in features]
        ends.append(len(columns))
    return csr_array((np.ones(len(columns)), np.array(columns, dtype=np.intp), np.array(ends)))


def normalised(scores: Floats) -> Floats:
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))


@dataclass
class Model:
    """Scores each class of each token, as the sum of what the word and its context say.

    `word_features` has a row for each class of each kind of word, and `word_scores` adds a fixed score
    to it, minus infinity for a class that the word cannot have. A context feature has a weight per class.
    """

    word_features: csr_array
    word_scores: Floats
    word_weights: Floats
    context_weights: Floats

    def scores(self, words: Integers, contexts: csr_array) -> Floats:
        own = self.word_scores + (self.word_features @ self.word_weights).reshape(-1, CLASSES)
        return np.asarray(own[words] + contexts @ self.context_weights)

    def fit(
        self, words: Integers, contexts: csr_array, right: Integers, worth: Floats, penalty: float
    ) -> None:
        """Set the weights from examples, each with its right class and how much it counts."""
        is_open = np.isfinite(self.word_scores)
        usable = is_open[words, right] & (is_open.sum(axis=1) > 1)[words] & (worth > 0)
        words, contexts, right, worth = words[usable], contexts[usable], right[usable], worth[usable]
        examples = np.arange(len(words))
        by_word = csr_array((np.ones(len(words)), (words, examples)), shape=(len(is_open), len(words)))
        split = len(self.word_weights)

        def loss(weights: Floats) -> tuple[float, Floats]:
            self.word_weights, self.context_weights = weights[:split], weights[split:].reshape(-1, CLASSES)
            errors = normalised(self.scores(words, contexts))
            value = -worth @ np.log(errors[examples, right]) + penalty * (weights @ weights) / 2
            errors[examples, right] -= 1
            errors *= worth[:, None]
            slopes = [
                np.asarray(by_word @ errors).ravel() @ self.word_features,
                np.ravel(contexts.T @ errors),
            ]
            return value, np.concatenate(slopes) + penalty * weights

        start = np.zeros(split + self.context_weights.size)
        loss(minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": ITERATIONS}).x)
