"""Reads Universal Dependencies treebanks as the tagger's symbols (see sql/tagger/symbols.sql)."""

import gzip
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

SYMBOL_OF_TAG = {
    "NOUN": "N", "PROPN": "M", "ADJ": "A", "ADV": "R", "VERB": "V", "AUX": "h", "DET": "d", "ADP": "p",
    "PRON": "P", "SCONJ": "u", "CCONJ": "&", "NUM": "9",
}  # fmt: skip
SUBJECT_CLITICS = {"je", "j'", "tu", "il", "elle", "on", "ils", "elles", "ce", "c'", "ç'"}
OTHER_CLITICS = {"me", "m'", "te", "t'", "le", "la", "les", "l'", "lui", "leur", "y", "en", "nous", "vous"}
# Within a class, these words have a symbol of their own.
SPECIAL_WORDS = {
    "R": {"n": {"ne", "n'"}, "T": {"très", "plus", "moins", "si", "trop", "assez", "aussi", "peu", "tout"}},
    "p": {"o": {"de", "d'", "du", "des"}},
    "P": {
        "s": SUBJECT_CLITICS,
        "c": OTHER_CLITICS,
        "x": {"se", "s'"},
        "q": {"qui"},
        "w": {"que", "qu'", "dont", "où", "lequel", "laquelle", "lesquels", "lesquelles", "auquel", "duquel"},
    },
    "z": {
        ".": {".", "!", "?", "…", "..."},
        ",": {","},
        ":": {":", ";", "-", "--", "–", "—", "(", ")", "[", "]"},
        '"': {'"', "«", "»", "“", "”", "'"},
    },
}


class Word(NamedTuple):
    form: str
    lemma: str
    symbol: str


def refined(symbol: str, spelling: str, lemma: str) -> str:
    """The symbol that this word has within its class."""
    if symbol == "P" and spelling.startswith("-"):
        return "i"
    if symbol == "h":
        is_finite = spelling not in ("avoir", "ayant", "être", "étant", "été")
        return ("e" if is_finite else "f") if lemma == "être" else ("h" if is_finite else "g")
    special = SPECIAL_WORDS.get(symbol, {})
    return next((own for own, words in special.items() if spelling in words), symbol)


def _word(form: str, lemma: str, tag: str, features: str) -> Word:
    symbol = SYMBOL_OF_TAG.get("VERB" if tag == "AUX" and lemma not in ("avoir", "être") else tag, "z")
    if symbol == "V" and "VerbForm=Inf" in features:
        symbol = "I"
    elif symbol == "V" and "VerbForm=Part" in features:
        symbol = "G" if form.endswith("ant") else "K"
    return Word(form, lemma, refined(symbol, form.lower().replace("’", "'"), lemma))


def sentences(file: Path) -> Iterator[list[Word]]:
    """Each sentence of a `.conllu.gz` file. A contraction is one word, tagged as its preposition."""
    for block in gzip.decompress(file.read_bytes()).decode().strip().split("\n\n"):
        words, contraction, last_part = [], "", 0
        for line in block.splitlines():
            if line.startswith("#"):
                continue
            number, form, lemma, tag, _, features, *_ = line.split("\t")
            if "-" in number:
                contraction, last_part = form, int(number.partition("-")[2])
            elif number.isdigit() and (contraction or int(number) > last_part):
                words.append(_word(contraction or form, lemma, tag, features))
                contraction = ""
        yield words
