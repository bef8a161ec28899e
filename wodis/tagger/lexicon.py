"""Gathers the readings that each spelling may have, and the features that bear on the choice."""

import math
import os
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from wodis.tagger.treebanks import SPECIAL_WORDS, refined

MOST_READINGS = 4
# A spelling seen this often in the treebanks has a profile of its own.
FREQUENT = 12
MASCULINE, FEMININE, SINGULAR, PLURAL = 1, 2, 4, 8
ANY_AGREEMENT = 15
SYMBOL_OF_CATEGORY = {
    "nc": "N", "adj": "A", "adv": "R", "advneg": "R", "det": "d", "prep": "p", "pro": "P", "prel": "P",
    "cln": "P", "cla": "P", "cld": "P", "csu": "u", "coo": "&", "pres": "z",
}  # fmt: skip
SYMBOL_OF_TENSE = {"W": "I", "G": "G", "K": "K"}
POS_OF_SYMBOL = dict.fromkeys("VIGKhegf", "v") | dict.fromkeys("RnT", "r") | {"N": "n", "A": "a"}
SHAPES = {"<number>": "9", "<ordinal>": "A", "<code>": "Nz", "<sign>": "z", "<name>": "M", "<unknown>": "NAz"}


@dataclass
class Reading:
    symbol: str
    lemma: str
    agreement: int = ANY_AGREEMENT
    inflections: set[str] = field(default_factory=set)
    seen: int = 0
    frequency: float = 0


@dataclass
class Entry:
    """A spelling, shape or ending. `names` holds the capitals (1 or 2) with which it is a known name."""

    spelling: str
    readings: list[Reading]
    names: frozenset[int] = frozenset()
    name_frequency: float = 0

    @property
    def signature(self) -> str:
        return "*" * self.spelling.startswith("*") + "".join(sorted(r.symbol for r in self.readings))

    def profile(self) -> tuple[str, ...]:
        """The features that this word shows to its neighbours."""
        first = self.readings[0]
        number = f"{first.symbol} {first.agreement & (SINGULAR | PLURAL)}"
        shown = (first.symbol, number, f"{first.symbol} of {self.signature}")
        is_frequent = sum(reading.seen for reading in self.readings) >= FREQUENT
        return (*shown, f"word {self.spelling}") if is_frequent else shown

    def reading_features(self, reading: Reading) -> list[str]:
        share = _magnitude(reading.frequency) - _magnitude(max(r.frequency for r in self.readings))
        is_participle = any(r.symbol == "K" for r in self.readings)
        return [
            "",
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


def _magnitude(frequency: float) -> int:
    return int(math.log2(frequency + 1))


def lemma_edit(spelling: str, lemma: str) -> tuple[int, str]:
    """How many last letters to drop, and what to add, to get the lemma."""
    shared = len(os.path.commonprefix([spelling, lemma]))
    return len(spelling) - shared, lemma[shared:]


def _agreement(features: str) -> int:
    gender = MASCULINE * ("m" in features) + FEMININE * ("f" in features)
    number = SINGULAR * ("s" in features) + PLURAL * ("p" in features)
    return (gender or MASCULINE | FEMININE) | (number or SINGULAR | PLURAL)


def _lefff_symbols(spelling: str, lemma: str, category: str, features: str) -> Iterator[str]:
    if category == "v":
        yield SYMBOL_OF_TENSE.get(features[:1], "V")
        if lemma in ("avoir", "être") and not spelling.startswith("eu") or spelling in ("eut", "eurent"):
            yield refined("h", spelling, lemma)
    elif category in SYMBOL_OF_CATEGORY:
        yield refined(SYMBOL_OF_CATEGORY[category], spelling, lemma)


def _guesses(entries: Iterable[Entry]) -> Iterator[Entry]:
    """For each four-letter ending, the likely readings of a new word: those of the words that end so."""
    counts: dict[str, Counter[tuple[str, int, str, int]]] = defaultdict(Counter)
    for entry in entries:
        for reading in entry.readings:
            dropped, ending = lemma_edit(entry.spelling, reading.lemma)
            if reading.symbol in "NARVIGK" and dropped <= 4 < len(entry.spelling) and entry.spelling.islower():
                # New words are seldom verbs, and the Lefff lists fifty forms for each.
                weight = 1 if reading.symbol == "V" or "K" in "".join(reading.inflections) else 4
                counts["*" + entry.spelling[-4:]][reading.symbol, dropped, ending, reading.agreement] += weight
    for key, edits in counts.items():
        plain = Reading("N", key.removesuffix("s"))
        readings: dict[str, Reading] = {}
        for (symbol, dropped, ending, agreement), count in edits.most_common():
            lemma = key[: len(key) - dropped] + ending
            readings.setdefault(symbol, Reading(symbol, lemma, agreement)).frequency += count
        likeliest = sorted(readings.values(), key=lambda reading: -reading.frequency)[: MOST_READINGS - 1]
        yield Entry(key, likeliest if any(r.symbol == "N" for r in likeliest) else [*likeliest, plain])


def _unaccented(spelling: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", spelling) if not unicodedata.combining(c))


def build_lexicon(
    lefff: Iterable[tuple[str, str, str, str]],
    words: Iterable[Seen],
    frequencies: Mapping[tuple[str, str], float],
    classes: Mapping[str, int],
) -> dict[str, Entry]:
    """Every entry, by spelling. `lefff` has form, lemma, category and features."""
    found: dict[str, dict[tuple[str, str], Reading]] = defaultdict(dict)
    names: dict[str, set[int]] = defaultdict(set)
    for form, lemma, category, features in lefff:
        spelling = form.lower()
        if not spelling.strip("-")[:1].isalpha():
            continue
        if category == "np":
            names[spelling].add(2 if form.isupper() else 1)
        # `M` is short for `monsieur`, but `m` is not. Units and clitics are their own lemmas.
        is_unit = category == "nc" and len(spelling) <= 3 and len(lemma) > 4 and form[0] != "M" or spelling == "m"
        own_lemma = spelling if is_unit or category.startswith("cl") else lemma
        for symbol in _lefff_symbols(spelling, lemma, category, features):
            reading = found[spelling].setdefault((symbol, own_lemma), Reading(symbol, own_lemma, 0))
            reading.agreement |= _agreement(features)
            reading.inflections.add(features)
    for symbol, signs in SPECIAL_WORDS["z"].items():
        found.update({sign: {(symbol, sign): Reading(symbol, sign)} for sign in signs})

    seen = Counter((w.spelling, w.symbol, w.lemma) for w in words if w.shape[0] == "*" or w.shape == "<name>")
    for (spelling, symbol, lemma), count in seen.most_common():
        rivals = [r for r in found.get(spelling, {}).values() if r.symbol == symbol]
        if reading_seen := next((r for r in rivals if r.lemma == lemma or len(rivals) == 1), None):
            reading_seen.seen += count
        elif count > 1 and symbol != "M" and not rivals:
            found[spelling][symbol, lemma] = Reading(symbol, lemma, seen=count)
    found["A"] = found["a"] | {("p", "à"): found["à"]["p", "à"]}

    lexicon = {}
    for spelling in sorted(found.keys() | names.keys()):
        readings = list(found[spelling].values()) or [Reading("M", spelling)]
        for reading in readings:
            reading.frequency = frequencies.get((reading.lemma, POS_OF_SYMBOL.get(reading.symbol, "")), 0)
        kept = _likeliest(readings, classes)
        lexicon[spelling] = Entry(spelling, kept, frozenset(names[spelling]), frequencies.get((spelling, "np"), 0))
    lexicon |= {entry.spelling: entry for entry in _guesses(lexicon.values())}
    return lexicon | {key: Entry(key, [Reading(s, key) for s in symbols]) for key, symbols in SHAPES.items()}


def _likeliest(readings: list[Reading], classes: Mapping[str, int]) -> list[Reading]:
    """The best lemma of each class. Treebank counts order the classes only where there are many."""
    best: dict[int, Reading] = {}
    for reading in sorted(readings, key=lambda r: (-r.seen, -r.frequency, r.lemma)):
        best.setdefault(classes[reading.symbol], reading)
    is_frequent = sum(reading.seen for reading in readings) >= FREQUENT
    # A frequent word is as good as never what the treebanks never show it to be, unless it is a content word.
    kept = [r for r in best.values() if r.seen or not is_frequent or r.symbol in POS_OF_SYMBOL]
    return sorted(kept, key=lambda r: (-r.seen * is_frequent, -r.frequency, r.symbol))[:MOST_READINGS]


def plain_spellings(lexicon: Mapping[str, Entry]) -> dict[str, Entry]:
    """Common words as they are typed without accents, mostly in capitals: `Etat`, `ARRETE`."""
    common = [entry for entry in lexicon.values() if entry.readings[0].frequency >= 50 and entry.spelling[0] != "*"]
    common.sort(key=lambda entry: (entry.readings[0].frequency, entry.spelling))
    plain = {_unaccented(entry.spelling): entry for entry in common}
    return {key: entry for key, entry in plain.items() if key not in lexicon or lexicon[key].signature == "M"}
