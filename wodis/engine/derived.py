"""Writes a stored model's rows into a DuckDB file."""

import pkgutil
from pathlib import Path
from typing import TYPE_CHECKING

from wodis.engine.compose import definition
from wodis.engine.models import Model
from wodis.engine.quoting import literal

if TYPE_CHECKING:
    from wodis.engine.session import Session

# A lookup of a few words reads whole row groups, so they are small.
ROWS_PER_GROUP = 16_384
ROWS_PER_LOOKUP_GROUP = 2_048


def fill(session: "Session", model: Model, draft: Path) -> None:
    run, table = session.connection.execute, f"draft.{model.name}"
    rows = ROWS_PER_LOOKUP_GROUP if model.storage else ROWS_PER_GROUP
    run(f"attach {literal(draft)} as draft (type duckdb, row_group_size {rows}, storage_version 'latest')")
    try:
        run(f"set force_compression = '{'uncompressed' if model.storage else 'auto'}'")
        for part in range(model.parts):
            writing = f"insert into {table}" if part else f"create table {table} as"
            run(f"set variable part = {part}; {writing} {definition(model.name)}")
        if model.builder:
            session.connection.register("computed_rows", pkgutil.resolve_name(model.builder)(session))
            run(f"insert into {table} by name from computed_rows")
            session.connection.unregister("computed_rows")
        run("checkpoint draft")
    finally:
        run("reset force_compression; detach draft")
