"""Rows as Arrow batches, the form in which they enter DuckDB."""

import io
import itertools
from collections.abc import Iterable, Iterator, Sequence

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from wodis.readers.tables import Delimited, Parquet, Row, Table
from wodis.readers.text import line_blocks

ROWS_AT_ONCE = 50_000


def row_batches(rows: Iterable[Sequence[object]]) -> Iterator[pa.Table]:
    unread = iter(rows)
    while part := list(itertools.islice(unread, ROWS_AT_ONCE)):
        yield _batch([pa.array(column) for column in zip(*part, strict=True)])


def table_batches(table: Table) -> Iterator[pa.Table]:
    """What `table.rows()` gives, the line first, for cells that hold no line end. Arrow splits plain rows."""
    if isinstance(table, Delimited):
        for number, block in line_blocks(table.file):
            skipped = max(0, table.first_line - number)
            if rest := block.split("\n", skipped)[skipped:]:
                yield from _block_batches(table, number + skipped, rest[0])
    elif isinstance(table, Parquet):
        number = 1
        for batch in table.batches(ROWS_AT_ONCE):
            columns = [None if name is None else batch[name] for name in table.wanted_names]
            yield _trimmed(number, batch.num_rows, columns)
            number += batch.num_rows
    else:
        yield from _slow_batches(table.rows())


def _block_batches(table: Delimited, number: int, block: str) -> Iterator[pa.Table]:
    is_plain = not any(mark in block for mark in ('"', "#", "//", "***", "```"))
    split = _split(block, table.delimiter, len(table.names)) if is_plain else None
    if split is None or (table.has_header and _holds(split.column(0), table.names[0])):
        return _slow_batches(table.rows_in(enumerate(block.split("\n"), number)))
    columns = [None if place is None else split.column(place) for place in table.places]
    return iter([_trimmed(number, split.num_rows, columns)])


def _holds(column: pa.Array, cell: str) -> bool:
    return bool(pc.any(pc.equal(pc.utf8_trim_whitespace(column), cell)).as_py())


def _split(block: str, delimiter: str, width: int) -> pa.Table | None:
    """None unless every line has `width` cells."""
    names = [str(place) for place in range(width)]
    try:
        split = pyarrow.csv.read_csv(
            io.BytesIO(block.encode()),
            pyarrow.csv.ReadOptions(column_names=names, use_threads=False),
            pyarrow.csv.ParseOptions(delimiter=delimiter, quote_char=False),
            pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string()), check_utf8=False),
        )
    except pa.ArrowInvalid:
        return None
    return split if split.num_rows == block.count("\n") + 1 else None


def _trimmed(number: int, size: int, columns: list[pa.Array | None]) -> pa.Table:
    cells = [pa.repeat("", size) if c is None else pc.utf8_trim_whitespace(c.fill_null("")) for c in columns]
    numbers = pc.cumulative_sum(pa.repeat(1, size), start=number - 1)
    is_filled = pc.not_equal(pc.max_element_wise(*map(pc.binary_length, cells)), 0)
    batch = _batch([numbers, *cells])
    return batch if pc.all(is_filled).as_py() else batch.filter(is_filled)


def _slow_batches(rows: Iterable[Row]) -> Iterator[pa.Table]:
    return row_batches((number, *cells) for number, cells in rows)


def _batch(columns: list[pa.Array]) -> pa.Table:
    return pa.table(columns, names=[f"column_{place}" for place in range(len(columns))])
