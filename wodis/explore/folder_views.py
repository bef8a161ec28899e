"""The `.sql` files in a warehouse's folder, each of which is a view.

The folder may come from someone else. So its SQL is checked, on DuckDB's own parse tree, to name nothing
but views, macros and the data files inside the folder.
"""

import glob
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import duckdb

from wodis.engine.models import all_models
from wodis.engine.quoting import identifier, literal
from wodis.errors import InputError
from wodis.explore.statements import read_script, split

LONGEST_VIEW = 1_000_000
_DATA_ENDINGS = (".csv", ".tsv", ".parquet", ".json", ".jsonl")
_ROW_GENERATORS = ("range", "generate_series", "unnest", "repeat", "json_each", "json_tree")
# The one scalar function that binds the SQL in its argument, and so could open files.
_PLANNER = "json_serialize_plan"


@dataclass(frozen=True)
class FolderView:
    name: str
    path: Path
    comment: str
    query: str
    # Every table or macro that the query names.
    names: tuple[str, ...]
    reads_files: bool


def view_files(folder: Path) -> dict[str, Path]:
    """The files in the folder or one level down, by the name of their view."""
    files = [*sorted(folder.glob("*/*.sql")), *sorted(folder.glob("*.sql"))]
    return {
        file.stem.lower(): file
        for file in files
        if not file.name.startswith(".") and file.is_file() and file.resolve().is_relative_to(folder)
    }


def read_view(connection: duckdb.DuckDBPyConnection, folder: Path, file: Path) -> FolderView:
    name = file.stem.lower()
    if name in all_models():
        raise InputError(file, None, f"{name} is the name of one of the warehouse's views. Rename the file.")
    text = read_script(file, LONGEST_VIEW)
    try:
        statements = split(connection, text)
    except duckdb.ParserException as error:
        raise InputError(file, None, str(error)) from error
    if len(statements) != 1 or not statements[0].is_query:
        raise InputError(file, None, "a view's file holds one `select` and nothing else.")
    query = statements[0].sql
    tree = json.loads(connection.execute("select json_serialize_sql(?)", [query]).fetchall()[0][0])
    if tree["error"]:
        raise InputError(file, None, "this query cannot be a view. In a `pivot`, list the values with `in`.")
    names = tuple(dict.fromkeys(_names_in(tree, file)))
    # A CTE named after each data file hides the file of that name in the working directory.
    files = [f"{identifier(n)} as (from {_data_file(n, folder, file)})" for n in names if _is_file_name(n)]
    header = re.match(r"\s*(?:--.*\n)*", text)
    comment = " ".join(re.sub(r"(?m)^\s*--", "", header[0] if header else "").split())
    whole = f"with {', '.join(files)} select * from (\n{query}\n)" if files else query
    return FolderView(name, file, comment, whole, tuple(n.lower() for n in names), bool(files))


def _is_file_name(name: str) -> bool:
    return not re.fullmatch(r"[\w -]+", name)


def _data_file(name: str, folder: Path, view: Path) -> str:
    path = (view.parent / name).resolve()
    if not (path.is_relative_to(folder) and path.suffix.lower() in _DATA_ENDINGS and path.is_file()):
        raise InputError(
            view, None, f"{name!r} is no CSV, Parquet or JSON file inside the warehouse's folder."
        )
    return literal(glob.escape(str(path)))


def _names_in(tree: Any, file: Path) -> Iterator[str]:
    for node in _nodes(tree):
        if node.get("type") in ("BASE_TABLE", "SHOW_REF"):
            parts = node.get("qualified_name", {}).get("path") or [node.get("table_name", "")]
            # DuckDB takes `a.csv` for a file too.
            if len(parts) > 1 or (node["type"] == "SHOW_REF" and parts != [""]):
                raise InputError(file, None, f"a view's file cannot read {'.'.join(parts)}.")
            yield from filter(None, parts)
        elif node.get("type") == "TABLE_FUNCTION":
            called = node["function"].get("function_name", "").lower()
            if called not in _ROW_GENERATORS and not _is_macro(called):
                raise InputError(
                    file,
                    None,
                    f"a view's file cannot call {called}, which could reach outside the warehouse's folder. "
                    "Put your data in the folder, and write `from 'FILE.csv'`.",
                )
        called = str(node.get("function_name", "")).lower()
        if called == _PLANNER:
            raise InputError(file, None, f"a view's file cannot call {called}.")
        if called in all_models() and all_models()[called].kind in ("macro", "function"):
            yield called


def _is_macro(name: str) -> bool:
    return name in all_models() and all_models()[name].kind == "macro"


def _nodes(tree: Any) -> Iterator[dict[str, Any]]:
    pending = [tree]
    while pending:
        node = pending.pop()
        if isinstance(node, dict):
            yield node
            pending += node.values()
        elif isinstance(node, list):
            pending += node
