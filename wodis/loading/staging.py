"""Holds the readers' rows in temporary tables, where the models of `sql/load/` read them."""

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import pyarrow as pa

from wodis.engine.compose import compose
from wodis.engine.models import all_models
from wodis.engine.session import Session
from wodis.progress import paced
from wodis.readers.batches import row_batches
from wodis.readers.files import Input

BATCHES_AT_ONCE = 30


class Stage:
    """A model of rows from a file starts with `file`, an index into `files`, and `line`."""

    def __init__(self, session: Session, files: Sequence[Input] = ()) -> None:
        self.session, self.files = session, files
        self.bindings: dict[str, str] = {}

    def insert(self, model: str, file: Input | None, batches: Iterable[pa.Table]) -> int:
        """Add a file's rows, which start with the line, and return their number."""
        if model not in self.bindings:
            self._create(model, all_models()[model].body)
        connection, rows = self.session.connection, 0
        columns = f"{self.files.index(file)}, *" if file else "*"
        statement, report = f"insert into staged_{model} select {columns} from staged_batch", paced()
        for batch in _joined(batches):
            connection.register("staged_batch", batch)
            connection.execute(statement)
            connection.unregister("staged_batch")
            rows += batch.num_rows
            if file:
                report(f"Read {rows:,} rows of {file.name}")
        return rows

    def insert_rows(self, model: str, file: Input | None, rows: Iterable[Sequence[object]]) -> int:
        return self.insert(model, file, row_batches(rows))

    def keep(self, *models: str) -> None:
        """Work these models out once, for the several queries that follow."""
        for model in models:
            self._create(model, self.query(f"select * from {model}"))

    def query(self, sql: str) -> str:
        return compose(sql, self.bindings)

    def rows(self, sql: str) -> list[tuple[Any, ...]]:
        return self.session.rows(self.query(sql))

    def refuse_faults(self, model: str) -> None:
        """Raise the first of a model's (file, line, priority, cause) rows, if it has any."""
        for file, line, _, cause in self.rows(f"select * from {model} order by all limit 1"):
            raise self.files[file].error(line, cause)

    def clear(self) -> None:
        for model in self.bindings:
            self.session.connection.execute(f"drop table if exists staged_{model}")
        self.bindings = {}

    def _create(self, model: str, query: str) -> None:
        self.session.execute(f"create or replace temp table staged_{model} as {query}")
        self.bindings[model] = f"select * from staged_{model}"


def _joined(batches: Iterable[pa.Table]) -> Iterator[pa.Table]:
    """DuckDB takes a large batch on all its cores, and a small one on one."""
    waiting: list[pa.Table] = []
    for batch in batches:
        waiting.append(batch)
        if len(waiting) == BATCHES_AT_ONCE:
            yield pa.concat_tables(waiting, promote_options="permissive")
            waiting = []
    if waiting:
        yield pa.concat_tables(waiting, promote_options="permissive")


@contextlib.contextmanager
def staging(session: Session, files: Sequence[Input]) -> Iterator[Stage]:
    stage = Stage(session, files)
    try:
        yield stage
    finally:
        stage.clear()
