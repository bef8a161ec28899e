"""Lines of CSV or TSV become lists of cells."""

import csv
import itertools
from collections import deque
from collections.abc import Iterable, Iterator

from wodis.readers.files import Input
from wodis.readers.text import LONGEST_LINE

DELIMITERS = "\t;,|"


def split_line(line: str, delimiter: str) -> list[str]:
    """The trimmed cells of a line taken by itself."""
    return [cell.strip() for cell in _quoted_cells([line], delimiter) or line.split(delimiter)]


def records(
    file: Input, lines: Iterable[tuple[int, str]], delimiter: str, width: int
) -> Iterator[tuple[int, list[str]]]:
    """Each record with its first line. Quotes that do not enclose a whole cell are part of its text."""
    unread = iter(lines)
    returned: deque[tuple[int, str]] = deque()
    taken: list[tuple[int, str]] = []

    def following() -> Iterator[str]:
        tabs = 0
        # In TSV a record has no more tabs than cells, so a stray quote is soon found out.
        while tabs <= width and (entry := returned.popleft() if returned else next(unread, None)):
            taken.append(entry)
            tabs += entry[1].count("\t") if delimiter == "\t" else 0
            yield entry[1] + "\n"

    while entry := returned.popleft() if returned else next(unread, None):
        number, line = entry
        if '"' not in line:
            yield number, line.split(delimiter)
            continue
        taken.clear()
        cells = _quoted_cells(itertools.chain([line + "\n"], following()), delimiter)
        # Much TSV is written with no quoting, so a quote that swallows later rows was only text.
        if cells and taken and delimiter == "\t" and any("\t" in cell for cell in cells):
            cells = None
        if cells is None and delimiter != "\t" and _quoted_cells([line + '"'], delimiter):
            raise file.error(
                number, 'a cell opens with a quote that is never closed. Write a quote as "" in "...".'
            )
        if cells is None:
            returned.extendleft(reversed(taken))
        yield number, cells or line.split(delimiter)


def _quoted_cells(lines: Iterable[str], delimiter: str) -> list[str] | None:
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_LINE))
    try:
        return next(csv.reader(lines, delimiter=delimiter, strict=True, skipinitialspace=True), None)
    except csv.Error:
        return None
