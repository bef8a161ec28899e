"""SemDis 2014's gold, answer and mapping files."""

import math
import re
from collections.abc import Iterator

from wodis.paths import PathLike
from wodis.readers.files import Input, one_file
from wodis.readers.text import excerpt, filled_lines, opening

# SemEval's out-of-ten files have three colons.
_ITEM = re.compile(r"(?P<target>[^\t]+?)\.(?P<pos>[A-Za-z]{1,4})\s+(?P<id>\S[^\t]*?)")
_SEPARATOR = re.compile(r":::?")
_WEIGHT = re.compile(r"-?\d+(?:[.,]\d+)?(?:e-?\d+)?")
_REWRITE = re.compile(r"([^()]+)\(([^()]+)\.([A-Za-z]{1,4})\)\s*-->(.+)")
LONGEST_NAME = 300
_GOLD = "affection.n 8 :: maladie 7; mal 3;"
_ANSWERS = "affection.n 8 :: maladie ; mal"


def read_gold(path: PathLike | Input) -> Iterator[tuple[str, str, str, str, float]]:
    """(target, pos, id, substitute, weight)."""
    with one_file(path) as file:
        for line, item, entries in _items(file, _GOLD):
            for entry in entries:
                substitute, _, number = entry.rpartition(" ")
                if not substitute or not _WEIGHT.fullmatch(number):
                    raise file.error(line, f"{excerpt(entry)} has no weight. Gold reads `{_GOLD}`.")
                if not 0 <= (weight := float(number.replace(",", "."))) < math.inf:
                    raise file.error(
                        line, f"the weight of {excerpt(substitute)} is {number[:20]}. Give 0 or more."
                    )
                yield *item, substitute, weight


def read_answers(path: PathLike | Input) -> Iterator[tuple[str, str, str, int, str]]:
    """(target, pos, id, rank, substitute)."""
    with one_file(path) as file:
        for line, item, entries in _items(file, _ANSWERS):
            if len(entries) > 1 and all(_WEIGHT.fullmatch(entry.rpartition(" ")[2]) for entry in entries):
                raise file.error(
                    line, "these answers have weights, as gold does. Give the answers first, then the gold."
                )
            for rank, substitute in enumerate(entries, 1):
                yield *item, rank, substitute


def read_mapping(path: PathLike | Input) -> Iterator[tuple[str, str, str, str]]:
    """(target, pos, proposed, canonical)."""
    with one_file(path) as file:
        for line, text in _content(file):
            if not (rewrite := _REWRITE.fullmatch(text)):
                raise file.error(
                    line, f"{excerpt(text)} is not a rewrite such as `se raser(éplucher.v)-->raser`."
                )
            proposed, target, pos, canonical = (part.strip() for part in rewrite.groups())
            yield target, pos.lower(), proposed, canonical


def holds_answers(path: PathLike | Input) -> bool:
    """Whether a file holds answers, rather than sentences."""
    with one_file(path) as file:
        return file.start(4) != b"PAR1" and any(map(_item, opening(file).split("\n")[:30]))


def _content(file: Input) -> Iterator[tuple[int, str]]:
    return ((line, text) for line, text in filled_lines(file) if not text.startswith("#"))


def _item(text: str) -> tuple[tuple[str, str, str], list[str]] | None:
    name, *rest = _SEPARATOR.split(" ".join(text.split()), maxsplit=1)
    if not rest or len(name) > LONGEST_NAME or not (item := _ITEM.fullmatch(name.strip())):
        return None
    entries = [entry.strip() for entry in rest[0].split(";")]
    return (item["target"], item["pos"].lower(), item["id"]), [entry for entry in entries if entry]


def _items(file: Input, example: str) -> Iterator[tuple[int, tuple[str, str, str], list[str]]]:
    seen: dict[tuple[str, str, str], int] = {}
    for line, text in _content(file):
        if not (parsed := _item(text)):
            raise file.error(line, f"{excerpt(text)} is not a line such as `{example}`.")
        item, entries = parsed
        if seen.setdefault(item, line) != line:
            raise file.error(
                line, "{}.{} {} is on line {} too. Keep one of the two.".format(*item, seen[item])
            )
        yield line, item, entries
    if not seen:
        raise file.error(None, f"it has no line such as `{example}`.")
