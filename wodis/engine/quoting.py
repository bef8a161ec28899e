"""The only way from a Python value into SQL text."""

import glob
from collections.abc import Mapping, Sequence
from pathlib import Path


def literal(value: object) -> str:
    """A constant: None, a boolean, a number, a list of constants, or anything else as its text."""
    if value is None:
        return "null"
    if isinstance(value, bool | int):
        return str(value).lower()
    if isinstance(value, float):
        return f"'{value}'::double"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(literal, value)) + "]"
    # The parser accepts neither a NUL nor a lone surrogate.
    text = str(value).replace("\0", " ").encode(errors="replace").decode()
    return "'" + text.replace("'", "''") + "'"


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def read_parquet(*files: Path) -> str:
    """A table function over exactly these files, whatever `*`, `[` or `=` their paths hold."""
    patterns = [glob.escape(str(file.absolute())) for file in files]
    return f"read_parquet({literal(patterns)}, hive_partitioning = false)"


def values(types: Mapping[str, str], rows: Sequence[Sequence[object]]) -> str:
    """A query for these rows, of which there may be none, under these column names and types."""
    columns = ", ".join(f"#{n}::{types[name]} as {identifier(name)}" for n, name in enumerate(types, 1))
    tuples = ", ".join(f"({', '.join(map(literal, row))})" for row in rows or [[None] * len(types)])
    return f"select {columns} from (values {tuples})" + ("" if rows else " where false")
