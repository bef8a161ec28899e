"""Cuts a composed query into statements that each fill a small table (see `staged`)."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from wodis.engine.compose import steps, with_ctes
from wodis.engine.models import all_models, models_used_by, relations_in

# A chain with this much SQL takes long enough to be worth running beside its reader's other inputs.
LONG_CHAIN = 1_500
# Any longer, and it would hold its thread while more urgent steps wait.
LONGEST_CHAIN = 11_000
# sqlfluff keeps a model's own CTEs, and their closing brackets, at the margin.
_OWN_CTE = re.compile(r"^(?:with )?(\w+) as (?:materialized )?\(\n(.*?)\n\),?$", re.MULTILINE | re.DOTALL)
_PASSED_ON = re.compile(r"select \* from (\w+)")


@dataclass(frozen=True)
class Step:
    query: str
    # The steps that it reads, by the names that its query gives them.
    reads: dict[str, str]
    # Whether it reads a stored table.
    is_lookup: bool


class Steps:
    def __init__(self, sql: str, given: str, bindings: Mapping[str, str], database: str) -> None:
        """`given` is the model whose one row changes from run to run. The tables are in `database`."""
        self._database = database
        self._steps: dict[str, Step] = {}
        # The step behind each model: its own, or the one that it merely passes on.
        self._named: dict[str, str] = {}
        self.needs: set[str] = set()
        for name, query in steps(sql, {**bindings, given: f"{all_models()[given].body}\nlimit 0"}).items():
            self._add_model(name, query)
        last = self._step(sql, {})
        readers = Counter(read for step in [*self._steps.values(), last] for read in step.reads.values())
        kept = {given, *(name for name, count in readers.items() if count > 1)}
        for name, step in self._steps.items():
            kept |= {name, *step.reads.values()} if step.is_lookup else set()
        # Any other step stays a CTE of its one reader, which saves a statement.
        self.tables: dict[str, Step] = {}
        parallel = self._parallel()
        for name, step in self._steps.items():
            whole = self._whole(step)
            if name in kept or len(whole.query) > (LONG_CHAIN if name in parallel else LONGEST_CHAIN):
                self.tables[name] = whole
        self.result = self._whole(last)

    def table(self, name: str) -> str:
        return f"{self._database}.{name}"

    def _add_model(self, name: str, query: str) -> None:
        """A model that makes a lookup is cut into its CTEs, so that only one of them is planned each time."""
        if (passed := _PASSED_ON.fullmatch(query)) and passed[1] in self._named:
            self._named[name] = self._named[passed[1]]
            return
        own: dict[str, str] = {}
        if self._step(query, own).is_lookup:
            for cte, body in _OWN_CTE.findall(query):
                self._steps[f"{name}__{cte}"] = self._step(body, own)
                own[cte] = f"{name}__{cte}"
            query = _OWN_CTE.split(query)[-1]
        self._steps[name] = self._step(query, own)
        self._named[name] = name

    def _parallel(self) -> set[str]:
        """The steps whose reader also waits on one that they do not wait on themselves."""
        awaited: dict[str, set[str]] = {}
        found = set()
        for name, step in self._steps.items():
            reads = set(step.reads.values())
            awaited[name] = {name}.union(*(awaited[read] for read in reads))
            found |= {read for read in reads if reads - awaited[read]}
        return found

    def _step(self, query: str, own: Mapping[str, str]) -> Step:
        known = {**self._named, **own}
        reads = {name: known[name] for name in relations_in(query) if name in known}
        others = [all_models()[name] for name in models_used_by(query) if name not in reads]
        self.needs |= {model.name for model in others}
        return Step(
            query, reads, any(model.kind != "function" and model.storage != "small" for model in others)
        )

    def _whole(self, step: Step) -> Step:
        """The step with those that have no table written into it. It then reads tables alone."""
        parts = {
            alias: Step(f"select * from {self.table(name)}", {name: name}, False)
            if name in self.tables
            else self._whole(self._steps[name])
            for alias, name in step.reads.items()
        }
        query = with_ctes(
            step.query, ((alias, "not materialized", part.query) for alias, part in parts.items())
        )
        return Step(query, {name: name for part in parts.values() for name in part.reads}, step.is_lookup)
