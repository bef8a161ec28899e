"""A DuckDB connection on a warehouse. Each model comes into being when a query first needs it."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import duckdb

from wodis import paths
from wodis.engine import cache
from wodis.engine.compose import compose, definition
from wodis.engine.connection import SESSION_SETTINGS, Resources, connect
from wodis.engine.derived import fill
from wodis.engine.fingerprints import Fingerprints, requirements
from wodis.engine.models import Model, all_models, models_used_by
from wodis.engine.quoting import literal, read_parquet
from wodis.engine.settings import setting_expression, settings_query
from wodis.engine.staged import Stage
from wodis.errors import WodisError
from wodis.progress import note
from wodis.storage.manifest import Manifest, manifest_version, read_manifest

if TYPE_CHECKING:
    import pyarrow as pa

_SEARCH_PATH = "set search_path = 'main,defaults'"
_MISSING_NAME = re.compile(r"with name \"?(\w+)\"? does not exist")


class Session:
    """Not for two threads at once."""

    def __init__(self, folder: Path | None = None, resources: Resources | None = None) -> None:
        self.folder = (folder or paths.STARTER).resolve()
        self.resources = resources or Resources()
        self._read_manifest()
        self.connection = connect(self.resources)
        # An input is empty until a table of the same name in `main` hides it.
        self.connection.execute(f"create schema defaults; {_SEARCH_PATH}")
        self._defined: set[str] = set()
        self._attached: list[str] = []
        self._stage: Stage | None = None
        self._has_built = False
        # Goes up whenever a model is created, which makes DuckDB drop its prepared plans.
        self.catalog_version = 0

    def close(self) -> None:
        if self._stage:
            self._stage.close()
        self.connection.close()

    def cursor(self) -> duckdb.DuckDBPyConnection:
        """Another connection to the models created here, for another thread."""
        return self.connection.cursor().execute(f"{_SEARCH_PATH}; {SESSION_SETTINGS}")

    def execute(
        self,
        sql: str,
        parameters: Sequence[object] | Mapping[str, object] | None = None,
        *,
        bind: Mapping[str, str] | None = None,
    ) -> duckdb.DuckDBPyConnection:
        """Run one statement. With `bind`, it is a query whose models read the bound rows (see `compose`)."""
        if bind is not None:
            sql = compose(sql, bind)
        self.require(*models_used_by(sql))
        while True:
            try:
                return self.connection.execute(sql, parameters)
            except duckdb.CatalogException as error:
                # SQL has more ways to name a view than `from` and `join`.
                missing = _MISSING_NAME.search(str(error))
                name = missing[1].lower() if missing else ""
                if name not in all_models() or name in self._defined:
                    raise
                self.require(name)

    def rows(
        self,
        sql: str,
        parameters: Sequence[object] | Mapping[str, object] | None = None,
        *,
        bind: Mapping[str, str] | None = None,
    ) -> list[tuple[Any, ...]]:
        return self.execute(sql, parameters, bind=bind).fetchall()

    def arrow(self, query: str) -> "pa.Table":
        self.require(*models_used_by(query))
        return self.connection.sql(query).to_arrow_table()

    def staged(
        self, sql: str, given: str, row: Sequence[object], bind: Mapping[str, str] | None = None
    ) -> duckdb.DuckDBPyConnection:
        """Run a query with one row as the model `given`. From the second time on, it is quick."""
        if self._stage is None:
            self._stage = Stage(self, Session(self.folder, self.resources))
        return self._stage.filled(sql, given, row, bind or {}).result()

    def require(self, *names: str) -> None:
        """Follow the manifest, then create these models and all that they read."""
        if manifest_version(self.folder) != self._version:
            self.forget()
        for name in names:
            self._define(all_models()[name])
        if self._has_built:
            self._has_built = False
            cache.sweep()

    def forget(self) -> None:
        """Drop every model, so that the next query sees the warehouse as it is now."""
        self._read_manifest()
        for name in self._defined:
            kind = all_models()[name].kind
            what = {"function": "macro", "macro": "macro table"}.get(kind, "view")
            if kind != "input":
                self.connection.execute(f"drop {what} if exists {name}")
        for database in self._attached:
            self.connection.execute(f"detach database if exists {database}")
        self._defined, self._attached = set(), []

    def derived_file(self, name: str) -> Path:
        return cache.table_file(name, self._fingerprints.of(name))

    def is_built(self, name: str) -> bool:
        """Whether a stored model is in the cache for the warehouse as it is now."""
        self.require()
        return self.derived_file(name).exists()

    def _read_manifest(self) -> None:
        version = manifest_version(self.folder)
        self.manifest: Manifest = read_manifest(self.folder)
        self._fingerprints = Fingerprints(self.manifest)
        self._version = version

    def _define(self, model: Model) -> None:
        if model.name in self._defined:
            return
        if model.stored:
            self._attach(model)
            statement = f"view {model.name} as select * from stored_{model.name}.{model.name}"
        else:
            self._define_parents(model)
            statement = self.creation(model)
        self.connection.execute(f"create or replace {statement}")
        self._defined.add(model.name)
        self.catalog_version += 1

    def _define_parents(self, model: Model) -> None:
        for parent in requirements(model.name):
            self._define(all_models()[parent])

    def creation(self, model: Model) -> str:
        """What follows `create` for a model that is not stored."""
        name = model.name
        if name == "setting":
            return f"macro setting(setting_name) as {setting_expression(self.manifest.settings)}"
        if name == "settings":
            return f"view settings as {settings_query(self.manifest.settings)}"
        if model.kind == "function":
            return f"macro {name}{model.parameters} as {definition(name).removeprefix('select')}"
        if model.kind == "macro":
            return f"macro {name}{model.parameters} as table {definition(name)}"
        if model.kind == "input":
            return f"table defaults.{name} as {model.body}"
        return f"view {name} as {self._stored_rows(model) if model.kind == 'table' else definition(name)}"

    def _stored_rows(self, model: Model) -> str:
        """A base table: its Parquet files, each row with the name of its source."""
        by_source: dict[str, list[Path]] = {}
        for source, file in self.manifest.files_of(model.name):
            path = self.folder / file.path
            if not path.is_file() or path.stat().st_size != file.bytes:
                raise WodisError(f"{path} is missing or damaged. Run `wodis-sql check` for what to do.")
            by_source.setdefault(source, []).append(path)
        parts = [f"select *, {literal(s)} as source from {read_parquet(*f)}" for s, f in by_source.items()]
        return " union all ".join(parts) or f"select *, null::varchar as source from ({model.body})"

    def _attach(self, model: Model) -> None:
        file = self.derived_file(model.name)
        attach = f"attach {literal(file)} as stored_{model.name} (type duckdb, read_only)"
        if not file.exists():
            self._build(model, file)
        try:
            self.connection.execute(attach)
        except (duckdb.IOException, duckdb.SerializationException):
            note(f"The derived table {model.name} is damaged.")
            file.unlink(missing_ok=True)
            self._build(model, file)
            self.connection.execute(attach)
        self._attached.append(f"stored_{model.name}")
        cache.record_use(self.folder, file)

    def _build(self, model: Model, file: Path) -> None:
        self._define_parents(model)
        with cache.building(file) as draft:
            if draft is None:
                return
            if self.manifest.is_large:
                note(f"Building {model.name} (once)")
            fill(self, model, draft)
        self._has_built = True
