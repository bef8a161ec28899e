"""Gathers the readings that each spelling may have, from the Lefff and the treebanks."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from wodis.tagger.entries import FEMININE, MASCULINE, PLURAL, SINGULAR, Entry, Reading, Seen, lemma_edit
from wodis.tagger.treebanks import SPECIAL_WORDS, refined

# Each spelling's readings, by symbol and lemma.
Found = dict[str, dict[tuple[str, str], Reading]]

MOST_READINGS = 4
SYMBOL_OF_CATEGORY = {
    "nc": "N", "adj": "A", "adv": "R", "advneg": "R", "det": "d", "prep": "p", "pro": "P", "prel": "P",
    "cln": "P", "cla": "P", "cld": "P", "clr": "P", "csu": "u", "coo": "&", "pres": "z",
}  # fmt: skip
SYMBOL_OF_TENSE = {"W": "I", "G": "G", "K": "K"}
POS_OF_SYMBOL = dict.fromkeys("VIGKhegf", "v") | dict.fromkeys("RnT", "r") | {"N": "n", "A": "a"}
CONTRACTED_RELATIVES = {"auquel", "auxquels", "auxquelles", "duquel", "desquels", "desquelles"}
ELIDED = {"s'": "se", "j'": "je", "m'": "me", "t'": "te", "l'": "le", "c'": "ce"}
SHAPES = {"<number>": "9", "<ordinal>": "A", "<code>": "Nz", "<sign>": "z", "<name>": "M", "<unknown>": "NAz"}


def _agreement(features: str) -> int:
    gender = MASCULINE * ("m" in features) + FEMININE * ("f" in features)
    number = SINGULAR * ("s" in features) + PLURAL * ("p" in features)
    return (gender or MASCULINE | FEMININE) | (number or SINGULAR | PLURAL)


def _lefff_symbols(spelling: str, lemma: str, category: str, features: str) -> Iterator[str]:
    if category == "v":
        yield SYMBOL_OF_TENSE.get(features[:1], "V")
        if lemma in ("avoir", "être") and spelling not in ("eu", "eue", "eus", "eues"):
            yield refined("h", spelling, lemma)
    elif category in SYMBOL_OF_CATEGORY:
        yield refined(SYMBOL_OF_CATEGORY[category], spelling, lemma)


def _guesses(entries: Iterable[Entry]) -> Iterator[Entry]:
    """For each four-letter ending, the likely readings of a new word: those of the words that end so."""
    counts: dict[str, Counter[tuple[str, int, str, int]]] = defaultdict(Counter)
    for entry in entries:
        for reading in entry.readings:
            dropped, ending = lemma_edit(entry.spelling, reading.lemma)
            if (
                reading.symbol in "NARVIGK"
                and dropped <= 4 < len(entry.spelling)
                and entry.spelling.islower()
            ):
                # New words are seldom verbs, and the Lefff lists fifty forms for each.
                weight = 1 if reading.symbol == "V" or "K" in "".join(reading.inflections) else 4
                counts["*" + entry.spelling[-4:]][reading.symbol, dropped, ending, reading.agreement] += (
                    weight
                )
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


def _from_lefff(lefff: Iterable[tuple[str, str, str, str]]) -> tuple[Found, dict[str, set[int]]]:
    """The readings, and the capitals with which each spelling is a name."""
    found: Found = defaultdict(dict)
    names: dict[str, set[int]] = defaultdict(set)
    for form, lemma, category, features in lefff:
        spelling = form.lower()
        if category == "np":
            names[spelling].add(2 if form.isupper() else 1)
        if not spelling.strip("-")[:1].isalpha() or re.fullmatch("[IVXLC]{2,}", form):
            continue
        # Units and personal pronouns are their own lemmas. `M.` is short for `monsieur`, but `m` is not.
        is_unit = spelling == "m" or (category == "nc" and len(form) < 4 < len(lemma) and form[0] != "M")
        is_personal = category.startswith("cl") or (category == "pro" and lemma in ("lui", "soi"))
        own = ELIDED.get(spelling, spelling.rpartition("t-")[2].lstrip("-")) if is_personal else lemma
        own = spelling if is_unit else own
        for symbol in _lefff_symbols(spelling, lemma, category, features):
            reading = found[spelling].setdefault((symbol, own), Reading(symbol, own, 0))
            reading.agreement |= _agreement(features)
            reading.inflections.add(features)
    return found, names


def _add_treebanks(found: Found, words: Iterable[Seen]) -> None:
    """Count each reading, and add those that the Lefff lacks, if they occur twice."""
    seen = Counter((w.spelling, w.symbol, w.lemma) for w in words if w.shape[0] == "*" or w.shape == "<name>")
    for (spelling, symbol, lemma), count in seen.most_common():
        rivals = [r for r in found.get(spelling, {}).values() if r.symbol == symbol]
        if reading := next((r for r in rivals if r.lemma == lemma or len(rivals) == 1), None):
            reading.seen += count
        elif count > 1 and symbol != "M" and not rivals:
            found[spelling][symbol, lemma] = Reading(symbol, lemma, seen=count)


def build_lexicon(
    lefff: Iterable[tuple[str, str, str, str]],
    words: Iterable[Seen],
    frequencies: Mapping[tuple[str, str], float],
    classes: Mapping[str, int],
) -> dict[str, Entry]:
    """Every entry, by spelling. `lefff` has form, lemma, category and features."""
    found, names = _from_lefff(lefff)
    _add_treebanks(found, words)
    for symbol, signs in (SPECIAL_WORDS["z"] | {"z": {"%"}, "w": CONTRACTED_RELATIVES}).items():
        found.update({sign: {(symbol, sign): Reading(symbol, sign)} for sign in signs})
    found["A"] = found["a"] | found["à"]

    lexicon = {}
    for spelling in sorted(found.keys() | names.keys()):
        readings = list(found[spelling].values()) or [Reading("M", spelling)]
        for reading in readings:
            reading.frequency = frequencies.get((reading.lemma, POS_OF_SYMBOL.get(reading.symbol, "")), 0)
        as_name = frequencies.get((spelling, "np"), 0)
        lexicon[spelling] = Entry(
            spelling, _likeliest(spelling, readings, classes), frozenset(names[spelling]), as_name
        )
    lexicon |= {entry.spelling: entry for entry in _guesses(lexicon.values())}
    return lexicon | {key: Entry(key, [Reading(s, key) for s in symbols]) for key, symbols in SHAPES.items()}


def _likeliest(spelling: str, readings: list[Reading], classes: Mapping[str, int]) -> list[Reading]:
    """The best lemma of each class. Treebank counts are heeded only where there are enough of them."""

    def merit(reading: Reading) -> tuple[int, bool, float]:
        # The Lefff lists `feux` and `pompes` as lemmas too, and the parser's counts follow it.
        is_plural = reading.lemma == spelling and not reading.agreement & SINGULAR
        if is_plural:
            return reading.seen // 3, False, reading.frequency / 50
        # `reine` is filed under both itself and `roi`.
        is_own_feminine = (
            reading.symbol == "N" and reading.lemma[-1] == "e" and not reading.agreement & MASCULINE
        )
        return reading.seen, is_own_feminine, reading.frequency

    best: dict[int, Reading] = {}
    for reading in sorted(readings, key=merit, reverse=True):
        best.setdefault(classes[reading.symbol], reading)
    # The spoken treebanks are full of `bon` and `bien` as interjections, which writing is not.
    if classes["A"] in best or classes["R"] in best:
        best.pop(classes["z"], None)
    is_frequent = Entry(spelling, readings).is_frequent
    # A frequent word is no kind of grammatical word that the treebanks never show it to be.
    kept = [r for r in best.values() if r.seen or not is_frequent or r.symbol in POS_OF_SYMBOL]
    return sorted(kept, key=lambda r: (-r.seen * is_frequent, -r.frequency, r.symbol))[:MOST_READINGS]


def plain_spellings(lexicon: Mapping[str, Entry]) -> dict[str, Entry]:
    """Common words as they are typed without accents, mostly in capitals: `Etat`, `ARRETE`."""
    common = [
        entry for entry in lexicon.values() if entry.readings[0].frequency >= 50 and entry.spelling[0] != "*"
    ]
    common.sort(key=lambda entry: (entry.readings[0].frequency, entry.spelling))
    plain = {_unaccented(entry.spelling): entry for entry in common}
    # `Denis` stays a name, although `dénis` is a word.
    named = {
        key: replace(entry, names=lexicon[key].names, name_frequency=lexicon[key].name_frequency)
        for key, entry in plain.items()
        if key in lexicon and lexicon[key].signature == "M"
    }
    return {key: entry for key, entry in plain.items() if key not in lexicon} | named
