"""A word's possible readings, and the features that bear on the choice among them."""

import math
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

# A spelling seen this often in the treebanks has a profile of its own.
FREQUENT = 12
MASCULINE, FEMININE, SINGULAR, PLURAL = 1, 2, 4, 8
ANY_AGREEMENT = 15


@dataclass
class Reading:
    """`seen` counts it in the treebanks, `uses` in raw text, and `frequency` its lemma in parsed text."""

    symbol: str
    lemma: str
    agreement: int = ANY_AGREEMENT
    inflections: set[str] = field(default_factory=set)
    seen: int = 0
    frequency: float = 0
    uses: float = 0


@dataclass
class Entry:
    """A spelling, shape or ending. `names` holds the capitals (1 or 2) with which it is a known name."""

    spelling: str
    readings: list[Reading]
    names: frozenset[int] = frozenset()
    name_frequency: float = 0

    @property
    def is_frequent(self) -> bool:
        return sum(reading.seen for reading in self.readings) >= FREQUENT

    @property
    def signature(self) -> str:
        return "*" * self.spelling.startswith("*") + "".join(sorted(r.symbol for r in self.readings))

    def profile(self) -> tuple[str, ...]:
        """The features that this word shows to its neighbours."""
        first = (
            self.readings[0]
            if self.is_frequent
            else max(self.readings, key=lambda reading: round(reading.uses))
        )
        number = f"{first.symbol} {first.agreement & (SINGULAR | PLURAL)}"
        shown = (first.symbol, number, f"{first.symbol} of {self.signature}")
        return (*shown, f"word {self.spelling}") if self.is_frequent else shown

    def reading_features(self, reading: Reading) -> list[str]:
        share = _magnitude(reading.frequency) - _magnitude(max(r.frequency for r in self.readings))
        is_participle = any(r.symbol == "K" for r in self.readings)
        disuse = round(math.log2((max(r.uses for r in self.readings) + 1) / (reading.uses + 1)) * 1.5)
        return [
            "",
            *(f"less used {step}" for step in range(min(disuse, 12)) if reading.symbol in "NARVIGK"),
            f"word {self.spelling}",
            f"lemma {reading.lemma}",
            f"among {self.signature}",
            f"ending {self.spelling[-2:]}",
            f"ending {self.spelling[-3:]}",
            f"inflections {sorted(reading.inflections)}",
            f"frequency {_magnitude(reading.frequency) // 2}",
            *(f"rarer {step}" for step in range(min(-share, 10))),
            *(f"rarer {step} {is_participle}" for step in range(min(-share, 10))),
        ]

    def name_features(self, capitals: int) -> list[str]:
        common = _magnitude(max(r.frequency for r in self.readings))
        lead = max(-8, min(_magnitude(self.name_frequency) - common, 4))
        return [
            f"capitals {capitals} {capitals in self.names}",
            f"name {self.spelling}",
            f"name or {self.readings[0].symbol}",
            *(f"name lead {step}" for step in range(-8, lead)),
        ]


class Seen(NamedTuple):
    """A treebank's word, in the lexicon's terms."""

    spelling: str
    shape: str
    capitals: int
    lemma: str
    symbol: str


def entry_for(lexicon: Mapping[str, Entry], spelling: str, shape: str) -> Entry:
    return lexicon.get(spelling) or lexicon.get(shape, lexicon["<unknown>"])


def _magnitude(frequency: float) -> int:
    return int(math.log2(frequency + 1))


def lemma_edit(spelling: str, lemma: str) -> tuple[int, str]:
    """How many last letters to drop, and what to add, to get the lemma."""
    shared = len(os.path.commonprefix([spelling, lemma]))  # noqa: RUF071
    return len(spelling) - shared, lemma[shared:]
