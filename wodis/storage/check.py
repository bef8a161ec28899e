"""Finds damage in a warehouse and in its derived tables, and mends what can be mended."""

import os
import shlex
import shutil
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import duckdb

from wodis import paths
from wodis.engine import cache
from wodis.engine.connection import connect
from wodis.engine.fingerprints import requirements
from wodis.engine.quoting import literal, values
from wodis.engine.session import Session
from wodis.maintenance.build import stored_models
from wodis.progress import note, track
from wodis.storage.change import remove_leftovers
from wodis.storage.files import checksum, flush, if_free
from wodis.storage.manifest import Source, TableFile, read_manifest

FILES_NAMED = 3


class Finding(NamedTuple):
    file: str
    source: str | None
    problem: str
    repaired: bool
    remedy: str


def check_warehouse(session: Session) -> list[Finding]:
    """Each fault found, with what was done about it or what the user must do."""
    session.forget()
    findings = _clear_leftovers(session.folder)
    suspect: set[str] = set()
    listed = [(source, file) for source in session.manifest.sources for file in source.files]
    for source, file in track(listed, "Files checked", len(listed)):
        if problem := _damage(session.folder, file):
            findings.append(_mend(session.folder, source, file, problem))
            if problem == "altered":
                suspect.add(file.table)
    is_whole = all(finding.repaired for finding in findings)
    remedy = "Rebuilt." if is_whole else "Removed; it is rebuilt when next used."
    for file_name, problem in _drop_bad_derived_tables(session, suspect):
        findings.append(Finding(file_name, None, problem, True, remedy))
    if is_whole:
        session.require(*stored_models())
    cache.sweep()
    return findings


def findings_query(findings: list[Finding]) -> str:
    return values(dict.fromkeys(Finding._fields, "varchar") | {"repaired": "boolean"}, findings)


def _is_writable(folder: Path) -> bool:
    return folder != paths.STARTER and os.access(folder, os.W_OK)


def _damage(folder: Path, file: TableFile) -> str | None:
    path = folder / file.path
    if not path.is_file():
        return "missing"
    if path.stat().st_size < file.bytes:
        return "truncated"
    return None if checksum(path) == file.sha256 else "altered"


def _mend(folder: Path, source: Source, file: TableFile, problem: str) -> Finding:
    in_starter = file in read_manifest(paths.STARTER).files
    if in_starter and _damage(paths.STARTER, file):
        remedy = "Install wodis-sql again: the starter's copy of this file is damaged."
    elif not _is_writable(folder):
        remedy = "The warehouse is read-only. Restore the file from a backup, or run `check` on a copy."
    elif in_starter:
        _restore(folder, file)
        return Finding(file.path, source.name, problem, True, "Restored from the starter.")
    else:
        names = [given.name for given in source.inputs]
        origin = ", ".join(names[:FILES_NAMED] + ["..."] * (len(names) > FILES_NAMED)) or "its files"
        again = "run `fit` again" if source.kind == "weights" else f"load {origin} again"
        remedy = (
            f"Restore it from a backup, or run `wodis-sql unload {shlex.quote(source.name)}` and {again}."
        )
    return Finding(file.path, source.name, problem, False, remedy)


def _restore(folder: Path, file: TableFile) -> None:
    """A file is named by its content, so putting it back needs no new manifest."""
    target = folder / file.path
    target.parent.mkdir(exist_ok=True)
    draft = target.with_name(f"{uuid.uuid4().hex}.draft")
    try:
        shutil.copyfile(paths.STARTER / file.path, draft)
        flush(draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _clear_leftovers(folder: Path) -> list[Finding]:
    if not _is_writable(folder):
        return []
    with if_free(folder / ".lock") as is_ours:
        if not is_ours:
            note("Another process is changing this warehouse, so its working files were left alone.")
            return []
        removed = remove_leftovers(folder)
        for job in sorted(folder.glob("staging/resume-*")):
            note(f"{job} holds the work of an interrupted load. Run that load again, or delete the folder.")
    return [
        Finding(path.relative_to(folder).as_posix(), None, "left over", True, "Removed.") for path in removed
    ]


def _drop_bad_derived_tables(session: Session, suspect: set[str]) -> Iterator[tuple[str, str]]:
    for name in stored_models():
        if not (file := session.derived_file(name)).exists():
            continue
        if suspect & _ancestors(name):
            problem = "may come from an altered file"
        elif not _reads_to_the_end(session, name, file):
            problem = "damaged"
        else:
            continue
        file.unlink(missing_ok=True)
        yield str(file), problem


def _ancestors(name: str) -> set[str]:
    found: set[str] = set()
    waiting = [name]
    while waiting:
        new = set(requirements(waiting.pop())) - found
        found |= new
        waiting += new
    return found


def _reads_to_the_end(session: Session, name: str, file: Path) -> bool:
    """DuckDB checks each block that it reads. A bad one can disable a connection, so this has its own."""
    with connect(session.resources) as connection:
        try:
            connection.execute(f"attach {literal(file)} as derived (type duckdb, read_only)")
            connection.execute(f"select max(hash(*columns(*))) from derived.{name}").fetchall()
        except (duckdb.InterruptException, duckdb.OutOfMemoryException):
            raise
        except duckdb.Error:
            return False
    return True
