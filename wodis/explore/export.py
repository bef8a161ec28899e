"""Writes the warehouse as one DuckDB file that needs neither Python nor any other file."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

import duckdb

from wodis.engine.connection import connect
from wodis.engine.derived import ROWS_PER_GROUP
from wodis.engine.fingerprints import requirements
from wodis.engine.models import Model, all_models
from wodis.engine.quoting import identifier, literal, values
from wodis.errors import InputError, WodisError
from wodis.explore import catalog
from wodis.explore.folder_views import FolderView, view_files
from wodis.explore.guard import refuse_protected
from wodis.explore.workbench import Workbench
from wodis.progress import note, track
from wodis.storage.files import exclusive, flush

# The oldest format, so that every DuckDB 1.x client opens the file.
_FORMAT = f"type duckdb, storage_version 'v1.0.0', row_group_size {ROWS_PER_GROUP}"
# DuckDB 2 stores calls to these, which 1.x clients lack.
_FOR_OLDER_CLIENTS = ('"if"(test, yes, no) as case when test then yes else no end',)


def export(session: Workbench, file: Path, *, force: bool = False) -> None:
    file = file.expanduser()
    _check_target(file, force)
    with _draft_of(file.resolve()) as draft:
        while True:
            session.require()
            manifest = session.manifest
            _write(session, draft)
            # A load that landed meanwhile would have left old and new tables side by side.
            if session.manifest is manifest:
                break
            _discard(draft)
        _check_target(file, force)


def _check_target(file: Path, force: bool) -> None:
    refuse_protected(file)
    if file.is_dir() or not file.resolve().parent.is_dir():
        cause = "it is a folder" if file.is_dir() else "its folder does not exist"
        raise WodisError(f"Cannot write {file}: {cause}. Name a file such as wodis.duckdb.")
    if file.exists() and not file.is_file():
        raise WodisError(f"Cannot write {file}: it is not an ordinary file.")
    if os.path.lexists(file) and not force:
        raise WodisError(f"{file} exists. Choose another name, or add --force to replace it.")
    if Path(f"{file.resolve()}.wal").exists():
        raise WodisError(
            f"{file}.wal holds a client's unsaved changes. Close that client, or choose another name."
        )


@contextlib.contextmanager
def _draft_of(file: Path) -> Iterator[Path]:
    """A draft that becomes the file once whole. Its name is fixed, so a rerun clears what a kill left."""
    draft, lock = (file.with_name(f".{file.name}.{ending}") for ending in ("draft", "lock"))
    with exclusive(lock, "Waiting for another process that is writing this file."):
        try:
            _discard(draft)
            yield draft
            flush(draft)
            draft.replace(file)
            flush(file.parent)
        finally:
            _discard(draft)
            with contextlib.suppress(OSError):
                lock.unlink()


def _discard(draft: Path) -> None:
    for leftover in (draft, Path(f"{draft}.wal")):
        leftover.unlink(missing_ok=True)


def _has_rows(model: Model) -> bool:
    return model.stored or model.kind in ("table", "input")


def _needed(names: list[str]) -> list[Model]:
    """These models and all that they read, parents first. A table needs nothing behind it."""
    found: dict[str, Model] = {}

    def visit(name: str) -> None:
        if name not in found:
            model = all_models()[name]
            for parent in () if _has_rows(model) else requirements(name):
                visit(parent)
            found[name] = model

    for name in names:
        visit(name)
    return list(found.values())


def _folder_views(session: Workbench) -> list[FolderView]:
    """The usable views of the folder, each after those that it reads."""
    pending = {}
    for name in view_files(session.folder):
        try:
            pending[name] = session.folder_view(name)
        except InputError as error:
            note(f"Left out of the export: {error}")
    ordered: list[FolderView] = []
    while pending:
        waiting = [name for name, view in pending.items() if not (pending.keys() - {name}) & set(view.names)]
        ordered += [pending.pop(name) for name in waiting or list(pending)]
    return ordered


def _write(session: Workbench, draft: Path) -> None:
    own = _folder_views(session)
    named = [name for view in own for name in view.names if name in all_models()]
    models = _needed([model.name for model in catalog.public_models()] + named)
    tables = [model.name for model in models if _has_rows(model)]
    session.require(*tables)
    session.connection.execute(f"attach {literal(draft)} as exported ({_FORMAT})")
    try:
        for name in track(tables + [view.name for view in own if view.reads_files], "Tables", len(tables)):
            session.connection.execute(f"create table exported.{identifier(name)} as from {identifier(name)}")
    finally:
        session.connection.execute("detach exported")
    # On a connection that has nothing else, a view that the file cannot serve fails here, not at the user's.
    with contextlib.closing(connect(session.resources)) as connection:
        connection.execute(f"attach {literal(draft)} as exported ({_FORMAT}); use exported")
        for macro in _FOR_OLDER_CLIENTS:
            connection.execute(f"create macro {macro}")
        for model in models:
            if not _has_rows(model):
                connection.execute(f"create {session.creation(model)}")
            catalog.add_comments(connection, model, "table" if _has_rows(model) else None)
        for view in own:
            what = "table" if view.reads_files else "view"
            if what == "view":
                connection.execute(f"create view {identifier(view.name)} as {view.query}")
            connection.execute(f"comment on {what} {identifier(view.name)} is {literal(view.comment)}")
        _add_credits(connection, session)
        connection.execute("checkpoint exported")


def _add_credits(connection: duckdb.DuckDBPyConnection, session: Workbench) -> None:
    """The licences travel with the data."""
    rows = [(source.name, source.kind, source.licence, source.credit) for source in session.manifest.sources]
    columns = dict.fromkeys(("source", "kind", "licence", "credit"), "varchar")
    connection.execute(f"create table credits as {values(columns, rows)}")
    connection.execute("comment on table credits is 'Where the data comes from, and under which licence.'")
