"""Runs one composed query many times on a few rows, without planning all of it each time.

DuckDB plans a prepared statement again whenever it scans a table, unless it was prepared with the optimiser
off, and planning is most of the time that one sentence takes. So the query runs in steps, each into a small
table. A *lookup* needs the optimiser, to skip most of a stored table; the others are planned once.
Steps that do not wait on each other run side by side, each on one thread.
"""

import os
import uuid
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import duckdb

from wodis.engine import lanes
from wodis.engine.quoting import literal
from wodis.engine.steps import Step, Steps

if TYPE_CHECKING:
    from wodis.engine.session import Session

_EMPTY, _RESULT = "empty_", "result"
MOST_STAGED = 16
MOST_LANES = 2
# A table keeps its deleted rows until a checkpoint.
RUNS_BETWEEN_CHECKPOINTS = 20
# Enough to read only the wanted rows and columns of a stored table. The others cost more than they save.
LOOKUP_OPTIMISERS = {
    "build_side_probe_side",
    "cte_inlining",
    "filter_pushdown",
    "join_filter_pushdown",
    "join_order",
    "unused_columns",
}


class Stage:
    """The staged queries of the session `builder`. They run in `runner`, which is tuned for them."""

    def __init__(self, builder: "Session", runner: "Session") -> None:
        self._builder, self._runner = builder, runner
        self._queries: dict[tuple[object, ...], StagedQuery] = {}
        self._lane_count = min(MOST_LANES, builder.resources.threads or os.cpu_count() or 1)

    def filled(
        self, sql: str, given: str, row: Sequence[object], bindings: Mapping[str, str]
    ) -> "StagedQuery":
        """The query with every step run on this row, so that only its result is left to read."""
        key = (sql, given, *bindings.items())
        if key not in self._queries:
            if len(self._queries) == MOST_STAGED:
                self._queries.pop(next(iter(self._queries))).close()
            self._queries[key] = StagedQuery(self._runner, sql, given, bindings, self._lane_count)
        query = self._queries[key]
        # A missing derived table is built with every thread.
        self._builder.require(*query.steps.needs)
        query.fill(row)
        return query

    def close(self) -> None:
        for query in self._queries.values():
            query.close()
        self._queries.clear()
        self._runner.close()


class StagedQuery:
    def __init__(
        self, session: "Session", sql: str, given: str, bindings: Mapping[str, str], lane_count: int
    ) -> None:
        self._session, self._given = session, given
        self._database = f"stage_{uuid.uuid4().hex[:8]}"
        self.steps = Steps(sql, given, bindings, self._database)
        self._tasks = {_EMPTY + name: lanes.Task(0.1, ()) for name in self.steps.tables} | {
            name: lanes.Task(_milliseconds(step), [_EMPTY + name, *step.reads])
            for name, step in self.steps.tables.items()
        }
        self._lanes = lanes.schedule(self._tasks, lane_count)
        self._cursors = [session.cursor() for _ in self._lanes]
        self._statements: dict[str, duckdb.Statement] = {}
        self._planned_for, self._runs = -1, 0
        session.connection.execute(f"attach ':memory:' as {self._database} (compress)")

    def fill(self, row: Sequence[object]) -> None:
        self._session.require(*self.steps.needs)
        if self._runs == 0:
            _tune(self._session)
        elif self._planned_for != self._session.catalog_version:
            self._plan()
        elif self._runs % RUNS_BETWEEN_CHECKPOINTS == 0:
            self._cursors[0].execute(f"checkpoint {self._database}")
        insertion = f"insert into {self.steps.table(self._given)} values ({', '.join(map(literal, row))})"

        def first_time(lane: int, task: str) -> None:
            """Prepares nothing, as there may be no second time."""
            if step := self.steps.tables.get(task):
                self._cursors[lane].execute(
                    f"create or replace table {self.steps.table(task)} as {step.query}"
                )
            if task == self._given:
                self._cursors[lane].execute(insertion)

        def again(lane: int, task: str) -> None:
            self._cursors[lane].execute(insertion if task == self._given else self._statements[task])

        lanes.run(self._tasks, self._lanes, again if self._runs else first_time)
        self._runs += 1

    def result(self) -> duckdb.DuckDBPyConnection:
        """The rows, to be fetched before the next `fill`."""
        return self._cursors[0].execute(self._statements.get(_RESULT, self.steps.result.query))

    def close(self) -> None:
        for cursor in self._cursors:
            cursor.close()
        self._session.connection.execute(f"detach database {self._database}")

    def _plan(self) -> None:
        """On one thread, since the optimiser is turned off for every connection at once."""
        texts = {_RESULT: _prepared(self._cursors[0], _RESULT, self.steps.result.query)}
        for cursor, tasks in zip(self._cursors, self._lanes, strict=True):
            for task in tasks:
                table = self.steps.table(task.removeprefix(_EMPTY))
                if step := self.steps.tables.get(task):
                    insertion = f"insert into {table} {step.query}"
                    texts[task] = insertion if step.is_lookup else _prepared(cursor, task, insertion)
                else:
                    texts[task] = _prepared(cursor, task, f"delete from {table}")
        parsed = self._cursors[0].extract_statements(";\n".join(texts.values()))
        self._statements = dict(zip(texts, parsed, strict=True))
        self._planned_for = self._session.catalog_version


def _tune(session: "Session") -> None:
    optimisers = {name for [name] in session.rows("select name from duckdb_optimizers()")}
    session.execute(
        f"set threads = 1; set disabled_optimizers = '{','.join(optimisers - LOOKUP_OPTIMISERS)}'"
    )


def _milliseconds(step: Step) -> float:
    """A guess, which only orders the work: on so few rows, the time goes to setting up the SQL."""
    return 1.2 * step.is_lookup + len(step.query) / 2_500


def _prepared(cursor: duckdb.DuckDBPyConnection, name: str, statement: str) -> str:
    try:
        cursor.execute(f"set enable_optimizer = false; prepare {name}_plan as {statement}")
    finally:
        cursor.execute("set enable_optimizer = true")
    return f"execute {name}_plan"
