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
from wodis.engine.quoting import identifier, literal
from wodis.engine.steps import RESULT, Step, Steps

if TYPE_CHECKING:
    from wodis.engine.session import Session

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
    """The staged queries of the session `builder`. They run in `runner`, which has one thread."""

    def __init__(self, builder: "Session", runner: "Session") -> None:
        self._builder, self._runner = builder, runner
        self._queries: dict[tuple[object, ...], StagedQuery] = {}
        self._lane_count = min(MOST_LANES, builder.resources.threads or os.cpu_count() or 1)
        optimisers = {name for [name] in runner.rows("select name from duckdb_optimizers()")}
        runner.execute(f"set disabled_optimizers = '{','.join(optimisers - LOOKUP_OPTIMISERS)}'")

    def run(
        self, sql: str, given: str, row: Sequence[object], bindings: Mapping[str, str]
    ) -> duckdb.DuckDBPyConnection:
        key = (sql, given, *bindings.items())
        if key not in self._queries:
            if len(self._queries) == MOST_STAGED:
                self._queries.pop(next(iter(self._queries))).close()
            self._queries[key] = StagedQuery(self._runner, sql, given, bindings, self._lane_count)
        # A missing derived table is built with every thread.
        self._builder.require(*self._queries[key].steps.needs)
        return self._queries[key].run(row)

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
        self._filled = {name: step for name, step in self.steps.tables.items() if name != RESULT}
        self._tasks = {f"empty {name}": lanes.Task(0.1, ()) for name in self._filled} | {
            name: lanes.Task(_milliseconds(step), [f"empty {name}", *step.reads])
            for name, step in self._filled.items()
        }
        self._lanes = lanes.schedule(self._tasks, lane_count)
        self._cursors = [session.cursor() for _ in self._lanes]
        self._statements: dict[str, duckdb.Statement] = {}
        self._planned_for, self._runs = -1, 0
        session.connection.execute(f"attach ':memory:' as {self._database} (compress)")

    def run(self, row: Sequence[object]) -> duckdb.DuckDBPyConnection:
        """The result for this row, to be fetched before the next run."""
        self._session.require(*self.steps.needs)
        if self._planned_for != self._session.catalog_version:
            self._plan()
        self._runs += 1
        if self._runs % RUNS_BETWEEN_CHECKPOINTS == 0:
            self._cursors[0].execute(f"checkpoint {self._database}")
        first = f"insert into {self.steps.table(self._given)} values ({', '.join(map(literal, row))})"

        def work(lane: int, task: str) -> None:
            self._cursors[lane].execute(first if task == self._given else self._statements[task])

        lanes.run(self._tasks, self._lanes, work)
        return self._cursors[0].execute(self._statements[RESULT])

    def close(self) -> None:
        for cursor in self._cursors:
            cursor.close()
        self._session.connection.execute(f"detach database {self._database}")

    def _plan(self) -> None:
        for name, step in self._filled.items():
            columns = self._cursors[0].execute(f"describe {step.query}").fetchall()
            typed = ", ".join(f"{identifier(column)} {type_}" for column, type_, *_ in columns)
            self._cursors[0].execute(f"create table if not exists {self.steps.table(name)} ({typed})")
        texts = {RESULT: _prepared(self._cursors[0], RESULT, self.steps.tables[RESULT].query)}
        for cursor, names in zip(self._cursors, self._lanes, strict=True):
            for name in self._filled.keys() & names:
                step, table = self._filled[name], self.steps.table(name)
                insertion = f"insert into {table} {step.query}"
                texts[name] = insertion if step.is_lookup else _prepared(cursor, name, insertion)
                texts[f"empty {name}"] = f"truncate {table}"
        parsed = self._cursors[0].extract_statements(";\n".join(texts.values()))
        self._statements = dict(zip(texts, parsed, strict=True))
        self._planned_for = self._session.catalog_version


def _milliseconds(step: Step) -> float:
    """A guess, which only orders the work: on so few rows, the time goes to setting up the SQL."""
    return 1.2 * step.is_lookup + len(step.query) / 2_500


def _prepared(cursor: duckdb.DuckDBPyConnection, name: str, statement: str) -> str:
    try:
        cursor.execute(f"set enable_optimizer = false; prepare {name}_plan as {statement}")
    finally:
        cursor.execute("set enable_optimizer = true")
    return f"execute {name}_plan"
