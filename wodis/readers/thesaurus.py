"""Synonyms: MyThes files, JeuxDeMots's weighted pairs, and lists of pairs."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from wodis.readers.files import Input
from wodis.readers.kinds import command_for, format_of, wrong_kind
from wodis.readers.markup import is_xml
from wodis.readers.tables import Table, bare_table, find_table, plain_name
from wodis.readers.text import excerpt, filled_lines, opening

_REQUIRED = {
    "lemma": ("word", "mot", "terme", "term", "lemme", "entry", "entree", "target", "mot1", "word1"),
    "related": ("synonym", "synonyms", "synonyme", "synonymes", "substitute", "substitut", "mot2", "word2"),
}
_ANTONYM = ("antonym", "antonyms", "antonyme", "antonymes", "contraire", "contraires", "anto", "r_anto")
_OPTIONAL = {"weight": ("poids", "score"), "pos": ("categorie", "nature", "part_of_speech"), "relation": ()}
_RELATIONS = dict.fromkeys(("", "syn", "r_syn", "synonym", "synonyme"), "synonym")
_RELATIONS |= dict.fromkeys(_ANTONYM, "antonym")
_ENCODING = re.compile(r"utf-?8|iso-?8859-\d+|(microsoft-)?cp-?125\d|windows-125\d", re.I)
_NUMBER = re.compile(r"[-+]?\d{1,15}([.,]\d+)?(e[-+]?\d+)?", re.I)
_NOTE = re.compile(r"\(([^()]*)\)$")


class Pair(NamedTuple):
    """`tags` holds the parts of speech as the file names them."""

    line: int
    lemma: str
    tags: str
    meaning: int | None
    position: int
    relation: str
    related: str
    weight: float | None = None


def read_pairs(file: Input) -> Iterator[Pair]:
    if format_of(file) == "mythes":
        return _mythes(file)
    table = find_table(file, _REQUIRED, _OPTIONAL)
    if table is None and (table := find_table(file, _REQUIRED | {"related": _ANTONYM}, _OPTIONAL)):
        return (pair._replace(relation="antonym") for pair in _listed(table))
    if table is None and not command_for(file) and not is_xml(file):
        table = bare_table(file, 3, lambda cells: all(cells[:2]))
    if table is None:
        raise wrong_kind(
            file, "thesaurus", "Give a MyThes .dat file, or a word and its synonym on each line."
        )
    return _listed(table)


def _mythes(file: Input) -> Iterator[Pair]:
    """Lines are told apart by their shape, since the number of meanings that an entry states can be wrong."""
    legacy = "iso8859_15" if re.match(r"iso-?8859-15", opening(file), re.I) else "cp1252"
    entry: str | None = None
    meanings: Counter[str] = Counter()
    for line, text in filled_lines(file, legacy):
        first, *rest = (cell.strip() for cell in text.split("|"))
        if not rest and (_ENCODING.fullmatch(first) or first.startswith("#") or first.isdigit()):
            continue
        if len(rest) == 1 and rest[0].isdigit() and not re.fullmatch(r"\(.*\)|-", first):
            entry = first
        elif entry is None or not rest:
            raise file.error(
                line, f"{excerpt(text)} is neither `word|1` nor, after it, `(Nom)|synonym|synonym`."
            )
        else:
            meanings[entry] += 1
            for position, word in enumerate(filter(None, rest), 1):
                remark = _NOTE.search(word)
                relation = _RELATIONS.get(plain_name(remark[1]), "synonym") if remark else "synonym"
                word = word[: remark.start()] if remark else word
                yield Pair(line, entry, first, meanings[entry], position, relation, word)
    if not meanings:
        raise file.error(
            None, "it has no synonyms. If this is MyThes's .idx file, give the .dat file instead."
        )


def _listed(table: Table) -> Iterator[Pair]:
    file, positions = table.file, Counter[str]()
    for line, (lemma, related, number, *named) in table.rows():
        tags, kind = named or ("", "")
        if not named and number.isalpha():
            tags, number = number, ""
        if not lemma or not related:
            raise file.error(
                line, f"{excerpt(lemma or related or number)} stands alone. Give a word and its synonym."
            )
        if (relation := _RELATIONS.get(plain_name(kind))) is None:
            raise file.error(line, f"the relation is {excerpt(kind)}. Write synonym or antonym.")
        weight = _weight(file, line, number)
        lemma, own_tag = _bare(lemma)
        for word in re.split(r"[,;|]", related):
            positions[lemma] += 1
            word, its_tag = _bare(word.strip())
            yield Pair(
                line, lemma, tags or own_tag or its_tag, None, positions[lemma], relation, word, weight
            )


def _weight(file: Input, line: int, number: str) -> float | None:
    if not (digits := "".join(number.split())):
        return None
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", digits):
        whole, decimal = digits.replace(",", ""), digits.replace(",", ".")
        raise file.error(line, f"the weight {digits} can be read two ways. Write {whole} or {decimal}.")
    if not _NUMBER.fullmatch(digits) or not math.isfinite(weight := float(digits.replace(",", "."))):
        raise file.error(line, f"the weight {excerpt(number)} is not a number. Give one pair on each line.")
    return weight


def _bare(word: str) -> tuple[str, str]:
    """The word less JeuxDeMots's name for a sense (`avocat>fruit`), and the `n` of `avocat.n`."""
    word = re.sub(r"^([^<>]+)>.+", r"\1", word)
    tagged = re.fullmatch(r"(.{2,})\.([nvar])", word)
    return (tagged[1], tagged[2]) if tagged else (word, "")
