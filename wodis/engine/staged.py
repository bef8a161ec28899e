"""Runs one composed query many times on a few rows, without planning all of it each time.

DuckDB plans a prepared statement again whenever it scans a table, unless it was prepared with the optimiser
off, and planning is most of the time that one sentence takes. So the query's steps run in turn, each into a
small table. A *lookup* needs the optimiser, to skip most of a stored table; the others are planned once.
"""

import contextlib
import re
import uuid
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import duckdb

from wodis.engine.compose import steps, with_ctes
from wodis.engine.models import all_models, models_used_by, relations_in
from wodis.engine.quoting import identifier, literal

if TYPE_CHECKING:
    from wodis.engine.session import Session

# sqlfluff keeps a model's own CTEs, and their closing brackets, at the margin.
_OWN_CTE = re.compile(r"^(?:with )?(\w+) as (?:materialized )?\(\n(.*?)\n\),?$", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Step:
    query: str
    # The steps that it reads, by the names that its query gives them.
    reads: dict[str, str]
    is_lookup: bool


class StagedQuery:
    def __init__(self, session: "Session", sql: str, given: str, bindings: Mapping[str, str]) -> None:
        """`given` is the model whose one row changes from run to run."""
        self._session, self._given = session, given
        self._database = f"stage_{uuid.uuid4().hex[:8]}"
        self._steps: dict[str, Step] = {}
        self._needs: set[str] = set()
        for name, query in steps(sql, {**bindings, given: all_models()[given].body}).items():
            self._add_model(name, query)
        self._result = self._step(sql, {})
        readers = Counter(read for step in self._steps.values() for read in step.reads.values())
        kept = {given, *self._result.reads.values()}
        for name, step in self._steps.items():
            kept |= {name, *step.reads.values()} if step.is_lookup else set()
        # A step with one reader stays a CTE of it, which saves a statement.
        self._tables = [name for name in self._steps if name in kept or readers[name] > 1]
        self._script: list[duckdb.Statement] = []
        self._planned_for = -1

    @contextlib.contextmanager
    def run(self, row: Sequence[object]) -> Iterator[duckdb.DuckDBPyConnection]:
        """The result for this row, to be fetched inside the block."""
        self._session.require(*self._needs)
        if self._planned_for != self._session.catalog_version:
            self._plan()
        connection = self._session.connection
        connection.execute("begin")
        try:
            given = f"insert into {self._table(self._given)} values ({', '.join(map(literal, row))})"
            connection.execute(given)
            for statement in self._script:
                connection.execute(statement)
            yield connection
        finally:
            connection.execute("rollback")

    def close(self) -> None:
        self._session.connection.execute(f"detach database if exists {self._database}")

    def _add_model(self, name: str, query: str) -> None:
        """A model that makes a lookup is cut into its CTEs, so that only one of them is planned each time."""
        own: dict[str, str] = {}
        if self._step(query, own).is_lookup:
            for cte, body in _OWN_CTE.findall(query):
                self._steps[f"{name}__{cte}"] = self._step(body, own)
                own[cte] = f"{name}__{cte}"
            query = _OWN_CTE.split(query)[-1]
        self._steps[name] = self._step(query, own)

    def _step(self, query: str, own: Mapping[str, str]) -> Step:
        reads = {
            name: own.get(name, name) for name in relations_in(query) if name in own or name in self._steps
        }
        others = [all_models()[name] for name in models_used_by(query) if name not in reads]
        self._needs |= {model.name for model in others}
        return Step(
            query, reads, any(model.kind != "function" and model.storage != "small" for model in others)
        )

    def _table(self, name: str) -> str:
        return f"{self._database}.{name}"

    def _written(self, step: Step) -> str:
        queries = {
            alias: f"select * from {self._table(name)}"
            if name in self._tables
            else self._written(self._steps[name])
            for alias, name in step.reads.items()
        }
        return with_ctes(step.query, ((alias, "not materialized", query) for alias, query in queries.items()))

    def _plan(self) -> None:
        connection = self._session.connection
        queries = {name: self._written(self._steps[name]) for name in self._tables}
        connection.execute(f"attach if not exists ':memory:' as {self._database}")
        for name, query in queries.items():
            columns = connection.execute(f"describe {query}").fetchall()
            typed = ", ".join(f"{identifier(column)} {type_}" for column, type_, *_ in columns)
            connection.execute(f"create table if not exists {self._table(name)} ({typed})")
        script = []
        for name in self._tables:
            insertion = f"insert into {self._table(name)} {queries[name]}"
            if name != self._given:
                script.append(insertion if self._steps[name].is_lookup else self._prepare(name, insertion))
        script.append(self._prepare("result", self._written(self._result)))
        self._script = connection.extract_statements(";\n".join(script))
        self._planned_for = self._session.catalog_version

    def _prepare(self, name: str, statement: str) -> str:
        plan = f"{self._database}_{name}"
        try:
            self._session.connection.execute(f"set enable_optimizer = false; prepare {plan} as {statement}")
        finally:
            self._session.connection.execute("set enable_optimizer = true")
        return f"execute {plan}"
