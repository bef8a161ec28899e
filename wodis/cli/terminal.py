"""Tables for the eye: wrapped to the width of a terminal, and plain aligned text anywhere else."""

import re
import shutil
from typing import BinaryIO

import duckdb

ROWS_AT_ONCE = 2_000
# A longer cell is left to run past its column, or one such cell would widen every row.
WIDEST_PADDING = 60
GAP = "  "
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


def printable(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:.4f}" if value == 0 or abs(value) >= 0.001 else f"{value:.1e}"
    if isinstance(value, list):
        return ", ".join(map(printable, value))
    # A corpus must not be able to send escape codes to the terminal.
    return _CONTROL.sub(" ", str(value))


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def print_table(result: duckdb.DuckDBPyConnection, stream: BinaryIO, *, hide: set[str], header: bool) -> None:
    shown = [index for index, column in enumerate(result.description) if column[0] not in hide]
    names = [printable(result.description[index][0]) for index in shown]
    while (rows := result.fetchmany(ROWS_AT_ONCE)) or header:
        numeric = [any(_is_number(row[index]) for row in rows) for index in shown]
        cells = [[printable(row[index]) for index in shown] for row in rows]
        widths = [max(map(len, column)) for column in zip(names, *cells, strict=True)]
        if (
            stream.isatty()
            and sum(widths) + len(GAP) * (len(widths) - 1) > shutil.get_terminal_size().columns
        ):
            _print_wrapped(names, cells, widths, numeric, header)
        else:
            stream.write(_aligned(([names] if header else []) + cells, widths, numeric).encode())
        stream.flush()
        header = False


def _aligned(lines: list[list[str]], widths: list[int], numeric: list[bool]) -> str:
    pattern = GAP.join(
        f"{{:{'>' if right else '<'}{min(width, WIDEST_PADDING)}}}"
        for width, right in zip(widths, numeric, strict=True)
    )
    return "".join(pattern.format(*line).rstrip() + "\n" for line in lines)


def _print_wrapped(
    names: list[str], cells: list[list[str]], widths: list[int], numeric: list[bool], header: bool
) -> None:
    from rich.console import Console
    from rich.table import Table

    table = Table(box=None, pad_edge=False, show_header=header)
    for name, width, right in zip(names, widths, numeric, strict=True):
        table.add_column(name, justify="right" if right else "left", overflow="fold", no_wrap=width <= 10)
    for row in cells:
        table.add_row(*row)
    Console(markup=False, emoji=False, highlight=False).print(table)
