"""The one table reader: CSV with any usual delimiter, TSV, JSON and Parquet."""

import contextlib
import itertools
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from wodis.progress import note
from wodis.readers.delimited import DELIMITERS, records, split_line
from wodis.readers.files import Input
from wodis.readers.json_rows import json_records
from wodis.readers.text import excerpt, lines, opening

if TYPE_CHECKING:
    import pyarrow as pa
    import pyarrow.parquet as pq

# Each wanted column with its other names, which are written as `plain_name` gives them.
Columns = Mapping[str, Sequence[str]]
Row = tuple[int, list[str]]
LINES_SEARCHED = 30
LONGEST_HEADER = 20_000
ROWS_AT_ONCE = 1_000
# The notes in a dump of JeuxDeMots, and the fence around a table copied from a README.
_PREAMBLE = re.compile(r" *(//|\*{3}|```)")


def plain_name(name: str) -> str:
    """`tete_pos` for ` Tête POS`."""
    letters = unicodedata.normalize("NFKD", name.lower()).encode("ascii", "ignore").decode()
    return "_".join(re.findall(r"[a-z0-9]+", letters))


@dataclass(frozen=True)
class Table:
    """`places` holds each wanted column's index in `names`, or None where the file lacks it."""

    file: Input
    names: Sequence[str]
    places: Sequence[int | None]

    def rows(self) -> Iterator[Row]:
        """Each row that holds something: its line (in Parquet, its number) and its wanted cells, trimmed.

        A missing cell is "". Words such as `null` and `nan` are words.
        """
        raise NotImplementedError

    @property
    def wanted_names(self) -> list[str | None]:
        return [None if place is None else self.names[place] for place in self.places]

    def _picked(self, records: Iterator[tuple[int, dict[str, object]]]) -> Iterator[Row]:
        names = self.wanted_names
        for number, record in records:
            if any(cells := [_cell(self.file, number, record.get(name)) if name else "" for name in names]):
                yield number, cells


@dataclass(frozen=True)
class Delimited(Table):
    delimiter: str
    first_line: int
    has_header: bool

    def rows(self) -> Iterator[Row]:
        return self.rows_in(itertools.islice(lines(self.file), self.first_line - 1, None))

    def rows_in(self, numbered_lines: Iterator[tuple[int, str]]) -> Iterator[Row]:
        names, width = list(self.names), len(self.names)
        for number, record in records(self.file, numbered_lines, self.delimiter, width):
            cells = [cell.strip() for cell in record] + [""] * (width - len(record))
            # A header comes again where files were joined.
            if not any(cells) or (self.has_header and cells[:width] == names) or _is_comment(cells):
                continue
            if any(cells[width:]):
                raise self.file.error(
                    number,
                    f"the row has {len(cells)} cells where {width} are expected. "
                    f"Put quotes around a cell that holds {self.delimiter!r}.",
                )
            yield number, ["" if place is None else cells[place] for place in self.places]


class Parquet(Table):
    def rows(self) -> Iterator[Row]:
        records = (record for batch in self.batches(ROWS_AT_ONCE) for record in batch.to_pylist())
        return self._picked(enumerate(records, 1))

    def batches(self, size: int) -> Iterator["pa.RecordBatch"]:
        """The wanted columns, as text."""
        import pyarrow as pa

        names = [name for name in self.wanted_names if name]
        with _opened_parquet(self.file) as content:
            for batch in content.iter_batches(size, columns=names):
                batch.validate(full=True)
                yield batch.select(names).cast(pa.schema(dict.fromkeys(names, pa.large_string())))


class _Json(Table):
    def rows(self) -> Iterator[Row]:
        return self._picked(json_records(self.file))


def find_table(file: Input, required: Columns, optional: Columns | None = None) -> Table | None:
    """The file as a table with these columns, in this order. None if it is text with no such header."""
    columns = {**required, **(optional or {})}
    kind: type[Table]
    if file.start(4) == b"PAR1":
        with _opened_parquet(file) as content:
            kind, names = Parquet, list(content.schema_arrow.names)
    elif re.match(r'(\[\s*)?\{\s*"', opening(file)):
        first_records = itertools.islice(json_records(file), ROWS_AT_ONCE)
        kind, names = _Json, list({name: None for _, record in first_records for name in record})
    else:
        return _under_header(file, columns, len(required))
    places = _places(names, columns)
    if missing := [name for name, place in zip(required, places, strict=False) if place is None]:
        raise file.error(
            None, f"it has no column `{missing[0]}`, only {excerpt(', '.join(names))}. Rename one."
        )
    return kind(file, names, places)


def bare_table(file: Input, width: int, fits: Callable[[list[str]], bool]) -> Delimited | None:
    """The file as up to `width` columns with no header, from the first line whose cells pass `fits`."""
    sample = _first_lines(file)
    # Of the marks that half the lines hold, the one least likely to be part of a word.
    delimiter = max(
        DELIMITERS, key=lambda mark: min(len(sample), 2 * sum(mark in line for _, line in sample))
    )
    titles: list[str] = []
    for number, line in sample:
        cells = split_line(line, delimiter)
        if not any(cells) or _is_comment(cells):
            continue
        if fits(cells + [""] * (width - len(cells))):
            for title in titles:
                note(f"{file.name}: took {excerpt(title)} for a title or a header.")
            return Delimited(file, [""] * width, range(width), delimiter, number, has_header=False)
        titles.append(line.strip(delimiter))
    return None


def _first_lines(file: Input) -> list[tuple[int, str]]:
    filled = ((number, line) for number, line in lines(file) if line.strip() and not _PREAMBLE.match(line))
    return list(itertools.islice(filled, LINES_SEARCHED))


def _is_comment(cells: list[str]) -> bool:
    return bool(cells) and bool(_PREAMBLE.match(cells[0]) or (cells[0][:1] == "#" and not any(cells[1:])))


def _under_header(file: Input, columns: Columns, required: int) -> Table | None:
    for index, (number, line) in enumerate(_first_lines(file)):
        for delimiter in DELIMITERS if len(line) <= LONGEST_HEADER else "":
            names = split_line(line, delimiter)
            # Prose may hold a column's name too: in a list, or as a heading.
            is_prose = re.search(r"[.!?…]\W{0,5}$|\[", line) or (len(names) == 1 and index > 0)
            is_unsplit = len(names) == 1 and any(mark in line for mark in DELIMITERS)
            if is_unsplit or (is_prose and file.suffix not in (".csv", ".tsv")):
                continue
            places = _places(names, columns)
            if None not in places[:required]:
                plain = [plain_name(name) for name in names]
                if twice := [plain[at] for at in places if at is not None and plain.count(plain[at]) > 1]:
                    raise file.error(number, f"two columns are called `{twice[0]}`. Rename one.")
                return Delimited(file, names, places, delimiter, number + 1, has_header=True)
    return None


def _places(names: Sequence[str], columns: Columns) -> list[int | None]:
    plain = [plain_name(name) if len(name) < 100 else "" for name in names]
    places: list[int | None] = []
    for column, aliases in columns.items():
        found = next((name for name in (plain_name(column), *aliases) if name in plain), None)
        places.append(plain.index(found) if found else None)
    return places


def _cell(file: Input, number: int, value: object) -> str:
    if isinstance(value, list | dict):
        raise file.error(number, f"a cell holds {excerpt(str(value))}, which is neither text nor a number.")
    if value is None or value != value:  # pandas writes a missing number as NaN.
        return ""
    text = str(int(value) if isinstance(value, float) and value.is_integer() else value)
    # JSON can spell a NUL and half a character, which SQL cannot hold.
    text = text.encode(errors="replace").decode().replace("\0", " ").replace("\r\n", "\n")
    return unicodedata.normalize("NFC", text).strip()


@contextlib.contextmanager
def _opened_parquet(file: Input) -> Iterator["pq.ParquetFile"]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    with file.path.open("rb") as stream:
        try:
            yield pq.ParquetFile(stream)
        except (pa.ArrowNotImplementedError, pa.ArrowTypeError) as error:
            raise file.error(None, f"a column holds neither text nor numbers ({error}).") from None
        except (pa.ArrowException, OSError, ValueError) as error:
            cause = f"it is not whole, uncompressed Parquet ({str(error).strip()}). Copy it again."
            raise file.error(None, cause) from None
