"""Reads Universal Dependencies treebanks as the tagger's symbols (see sql/tagger/symbols.sql)."""

import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wodis.readers.conllu import parse_sentences, sentence_blocks
from wodis.readers.files import one_file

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
        "w": {"que", "qu'", "dont", "où", "lequel", "laquelle", "lesquels", "lesquelles"},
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


def sentences(path: Path) -> Iterator[list[Word]]:
    """Each sentence of a treebank. A contraction (`au`, `du`) is one word, tagged as its preposition."""
    with one_file(path) as file:
        for line, block in sentence_blocks(file):
            for sentence in parse_sentences(file.name, line, block):
                firsts = (
                    next(parts) for _, parts in itertools.groupby(sentence.words, lambda word: word.start)
                )
                yield [_word(sentence.text[w.start - 1 : w.stop], w.lemma, w.tag, w.features) for w in firsts]
