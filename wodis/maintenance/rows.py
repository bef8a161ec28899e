"""Turns a few Python rows into a query, so that they print like any other result."""

from collections.abc import Mapping, Sequence

from wodis.engine.quoting import identifier, literal


def values(types: Mapping[str, str], rows: Sequence[Sequence[object]]) -> str:
    """A query for these rows, of which there may be none, under these column names and types."""
    columns = ", ".join(f"#{n}::{types[name]} as {identifier(name)}" for n, name in enumerate(types, 1))
    tuples = ", ".join(f"({', '.join(map(literal, row))})" for row in rows or [[None] * len(types)])
    return f"select {columns} from (values {tuples})" + ("" if rows else " where false")
