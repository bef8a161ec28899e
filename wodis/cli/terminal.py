"""Tables for the eye: wrapped to the width of a terminal, and plain aligned text anywhere else."""

import re
import shutil
from typing import BinaryIO, Literal

import duckdb

ROWS_AT_ONCE = 2_000
# A longer cell is left to run past its column, or one such cell would widen every row.
WIDEST_PADDING = 60
NARROWEST_WRAPPED = 16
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
    if isinstance(value, dict):
        return " ".join(map(printable, value.values()))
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

    console = Console(markup=False, emoji=False, highlight=False)
    table = Table(box=None, pad_edge=False, show_header=header)
    narrowest = [min(width, NARROWEST_WRAPPED) for width in widths]
    if sum(narrowest) + len(GAP) * (len(widths) - 1) > console.width:
        # Too many columns to stand side by side: each row becomes a list.
        table = Table.grid(padding=(0, len(GAP)))
        table.add_column(style="bold", no_wrap=True)
        table.add_column(overflow="fold")
        cells = [list(pair) for row in cells for pair in (*zip(names, row, strict=True), ("", ""))]
    else:
        for name, width, right in zip(names, widths, numeric, strict=True):
            justify: Literal["right", "left"] = "right" if right else "left"
            table.add_column(name, justify=justify, overflow="fold", no_wrap=width <= NARROWEST_WRAPPED)
    for row in cells:
        table.add_row(*row)
    console.print(table)
