"""A session for users' own SQL."""

import difflib
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

import duckdb

from wodis.engine.connection import Resources
from wodis.engine.models import Model, all_models
from wodis.engine.quoting import identifier, values
from wodis.engine.session import Session
from wodis.errors import InputError, WodisError
from wodis.explore import catalog, guard
from wodis.explore.folder_views import FolderView, read_view, view_files
from wodis.explore.statements import Statement

Parameters = Sequence[object] | Mapping[str, object]
_READS_CATALOG = re.compile(r"^show all|^(show|describe)$|information_schema \.|\bduckdb_(views|columns)\b")


class Workbench(Session):
    """Users' tables, macros and settings live here and nowhere else."""

    def __init__(self, folder: Path | None = None, resources: Resources | None = None) -> None:
        super().__init__(folder, resources)
        # Bound to each statement that names them.
        self.parameters: Parameters = {}

    def execute(
        self, sql: str, parameters: Parameters | None = None, *, bind: Mapping[str, str] | None = None
    ) -> duckdb.DuckDBPyConnection:
        try:
            return super().execute(sql, parameters or self._parameters_of(sql), bind=bind)
        except duckdb.CatalogException as error:
            # DuckDB would suggest only the views that have been created so far.
            if missing := re.search(r"Table with name (\w+) does not exist", str(error)):
                raise self.unknown_view(missing[1]) from error
            raise

    def unknown_view(self, name: str) -> WodisError:
        known = [*(model.name for model in catalog.public_models()), *self.own_names()]
        near = difflib.get_close_matches(name.lower(), known, 1)
        hint = f"Did you mean {near[0]}?" if near else "`wodis-sql views` lists them."
        if near and near[0] in all_models() and (parameters := all_models()[near[0]].parameters):
            hint = f"Did you mean the macro {near[0]}{parameters}?"
        return WodisError(f"There is no view or table {name!r}. {hint}")

    def ready(self, statement: Statement) -> str:
        """Check a statement, and create what it names. Returns the SQL to execute."""
        guard.check(statement)
        outline = statement.outline
        if outline == "show tables":
            return self._table_list()
        if outline.startswith(("rollback", "abort")):
            # The views made during the transaction go with it.
            self.connection.execute(statement.sql)
            self.forget()
            return "reset variable rolled_back"
        if _READS_CATALOG.search(outline):
            for model in catalog.public_models():
                self.require(model.name)
                catalog.add_comments(self.connection, model)
        files = view_files(self.folder)
        for name in re.findall(r"(?:^pivot|^unpivot|^summarize|^describe|^table|from|join|,) (\S+)", outline):
            if name in files and name not in all_models() and not self._is_own_table(name):
                self.folder_view(name)
        return statement.sql

    def folder_view(self, name: str, callers: tuple[str, ...] = ()) -> FolderView:
        """Create the view of one of the folder's files, as the file is now."""
        files = view_files(self.folder)
        if name in callers:
            raise InputError(files[name], None, f"it reads itself: {' > '.join((*callers, name))}.")
        view = read_view(self.connection, self.folder, files[name])
        for read in view.names:
            if read in all_models():
                self.require(read)
            elif read in files and not re.search(rf"\b{re.escape(read)}\s+as\s*\(", view.query, re.I):
                self.folder_view(read, (*callers, name))
        try:
            self.connection.execute(f"create or replace view {identifier(name)} as {view.query}")
        except duckdb.Error as error:
            raise InputError(view.path, None, str(error)) from error
        return view

    def own_names(self) -> list[str]:
        """The user's tables and views, those of the folder's files included."""
        made = [name for (name,) in self.connection.execute("show tables").fetchall()]
        return sorted({*made, *view_files(self.folder)} - all_models().keys())

    def _is_own_table(self, name: str) -> bool:
        found = "select 1 from duckdb_tables() where database_name = 'memory' and lower(table_name) = ?"
        return bool(self.connection.execute(found, [name]).fetchall())

    def _table_list(self) -> str:
        """`show tables`, without building all that the views would read."""
        public = [model.name for model in catalog.public_models() if model.kind != "macro"]
        return values({"name": "varchar"}, [[name] for name in sorted(public + self.own_names())])

    def _parameters_of(self, sql: str) -> Parameters | None:
        if "$" not in sql and "?" not in sql:
            return None
        statement = self.connection.extract_statements(sql)[0]
        wanted = set() if statement.type.name == "PREPARE" else statement.named_parameters
        if not isinstance(self.parameters, Mapping):
            return self.parameters if wanted else None
        given = {name.lower(): value for name, value in self.parameters.items()}
        if missing := sorted(name for name in wanted if name.lower() not in given):
            raise WodisError(f"The parameter ${missing[0]} has no value. Add --param {missing[0]}=VALUE.")
        return {name: given[name.lower()] for name in wanted} or None

    def _build(self, model: Model, file: Path) -> None:
        # A user's `set`, or a macro that hides a function, must not shape a table that others will read.
        builder = Session(self.folder, self.resources)
        try:
            builder.require(model.name)
        finally:
            builder.close()
