"""Learns to tell a hidden word from others of its part of speech, given the clues around it.

A clue is a row of `cues` times the row of `gates` for its role. The weighted sum of an example's clues
should have a higher dot product with the hidden word's row of `fillers` than with its rivals' rows.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import numpy.typing as npt
from scipy import sparse

from wodis.blend.embeddings import DIMENSIONS, Matrix

Numbers = npt.NDArray[np.integer]
ROLES = 64
PASSES = 4
EXAMPLES_AT_ONCE = 2048
RIVALS = 384
# Rivals are drawn by this power of their frequency, so that a score keeps a slight taste for common words.
RIVAL_POWER = 0.9
RATE, GATE_RATE = 0.4, 0.015
# Keeps a row's first steps small.
FIRST_SQUARE = 2.0


@dataclass(frozen=True)
class Examples:
    # One row per example; the weight of each clue is in the column `cue * ROLES + role`.
    clues: "sparse.csr_array[np.float32]"
    hidden: Numbers
    # Words compete only within a group.
    groups: Numbers


class Table:
    """Rows of numbers that learn by AdaGrad, with one rate for each row."""

    def __init__(self, rows: npt.NDArray[np.floating], rate: float) -> None:
        self.rows: Matrix = rows.astype(np.float32)
        self._rate = rate
        self._squares = np.full(len(rows), FIRST_SQUARE, np.float32)

    def most_used_first(self) -> Numbers:
        """The numbers of the rows that have learned anything."""
        order = np.argsort(-self._squares, kind="stable")
        return order[self._squares[order] > FIRST_SQUARE]

    def step(self, numbers: Numbers, gradients: Matrix, pace: float) -> None:
        touched, place = np.unique(numbers, return_inverse=True)
        summed = (
            sparse.csc_array((np.ones(len(place), np.float32), place, np.arange(len(place) + 1))) @ gradients
        )
        self._squares[touched] += np.einsum("ij,ij->i", summed, summed) / DIMENSIONS
        summed *= (pace * self._rate / np.sqrt(self._squares[touched]))[:, None]
        self.rows[touched] -= summed


class ClozeModel:
    def __init__(self, examples: Examples) -> None:
        self._random = np.random.default_rng(0)
        self.fillers = Table(self._random.normal(0, 0.03, (examples.hidden.max() + 1, DIMENSIONS)), RATE)
        self.cues = Table(np.zeros((examples.clues.shape[1] // ROLES, DIMENSIONS)), RATE)
        self.gates = Table(self._random.normal(0.5, 0.5, (ROLES, DIMENSIONS)), GATE_RATE)
        self.gates.rows[0] = 1
        batches = [batch for _ in range(PASSES) for batch in self._one_pass(examples)]
        for done, (chosen, rivals) in enumerate(batches):
            self._learn(examples.clues[chosen], examples.hidden[chosen], rivals, 1 - done / len(batches))

    def _one_pass(self, examples: Examples) -> Iterator[tuple[Numbers, Numbers]]:
        """The examples in random batches, each of one group and with rivals that it shares."""
        batches: list[tuple[Numbers, Numbers]] = []
        for group in np.unique(examples.groups):
            members = self._random.permutation(np.flatnonzero(examples.groups == group)).astype(np.int32)
            odds = np.bincount(examples.hidden[members]) ** RIVAL_POWER
            count = -(-len(members) // EXAMPLES_AT_ONCE)
            rivals = self._random.choice(len(odds), (count, RIVALS), p=odds / odds.sum())
            batches += zip(np.array_split(members, count), rivals, strict=True)
        return (batches[place] for place in self._random.permutation(len(batches)))

    def _learn(
        self, clues: "sparse.csr_array[np.float32]", hidden: Numbers, rivals: Numbers, pace: float
    ) -> None:
        """One step down the cross-entropy of a softmax over the hidden word and its rivals."""
        columns, place = np.unique(clues.indices, return_inverse=True)
        weights = sparse.csr_array((clues.data, place, clues.indptr), shape=(len(hidden), len(columns)))
        cue, role = np.divmod(columns, ROLES)
        cues, gates = self.cues.rows[cue], self.gates.rows[role]
        wanted, right, wrong = weights @ (cues * gates), self.fillers.rows[hidden], self.fillers.rows[rivals]

        chances = wanted @ wrong.T
        chances -= np.einsum("ij,ij->i", wanted, right)[:, None]
        np.exp(np.minimum(chances, 30, out=chances), out=chances)
        chances /= 1 + chances.sum(axis=1, keepdims=True)
        missed = chances.sum(axis=1, keepdims=True)

        blame = weights.T @ (chances @ wrong - missed * right)
        self.fillers.step(np.r_[hidden, rivals], np.vstack([-missed * wanted, chances.T @ wanted]), pace)
        self.cues.step(cue, blame * gates, pace)
        self.gates.step(role, blame * cues, pace)
