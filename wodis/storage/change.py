"""The only way to alter a warehouse: write new files, then swap the manifest, under the writers' lock."""

import contextlib
import hashlib
import json
import os
import shutil
import time
import uuid
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from wodis import paths
from wodis.engine import spill
from wodis.engine.models import all_models
from wodis.engine.quoting import identifier, literal
from wodis.engine.session import Session
from wodis.errors import WodisError
from wodis.storage.files import checksum, exclusive, flush, remove
from wodis.storage.manifest import MANIFEST, Manifest, TableFile, read_manifest, write_manifest

# Readers take no lock, so a replaced file outlives any query that could have started on it.
SECONDS_RETIRED = 24 * 3600
SECONDS_RESUMABLE = 7 * 24 * 3600
PARQUET_OPTIONS = (
    "format parquet, compression zstd, compression_level 9, row_group_size 1000000, write_bloom_filter false,"
    " dictionary_size_limit 500000, string_dictionary_page_size_limit 10000000"
)


def write_table(session: Session, table: str, query: str, file: Path, options: str = PARQUET_OPTIONS) -> int:
    """Write a query's rows, in order, with a base table's columns and types. Returns their number."""
    columns = session.rows(f"describe {all_models()[table].body}")
    casts = ", ".join(f"{identifier(name)}::{type_} as {identifier(name)}" for name, type_, *_ in columns)
    return int(session.rows(f"copy (select {casts} from ({query})) to {literal(file)} ({options})")[0][0])


class Change:
    """Edit `manifest`, and put the files that `write` returns in one of its sources."""

    def __init__(self, session: Session, manifest: Manifest) -> None:
        self.session = session
        self.manifest = manifest
        self.scratch = session.folder / "staging" / "scratch"
        self._resumable: list[Path] = []

    def write(self, table: str, query: str, options: str = PARQUET_OPTIONS) -> TableFile:
        draft = self.scratch / f"{uuid.uuid4().hex}.parquet"
        return self.adopt(table, draft, write_table(self.session, table, query, draft, options))

    def adopt(self, table: str, draft: Path, rows: int) -> TableFile:
        """Move a finished Parquet file in."""
        file = TableFile(table, checksum(draft), draft.stat().st_size, rows)
        flush(draft)
        draft.replace(self.session.folder / file.path)
        return file

    def adopt_resumable(self, table: str, finished: Path, rows: int) -> TableFile:
        """Bring in a file of a resumable folder, and leave it there too in case the change is cut short."""
        draft = self.scratch / finished.name
        try:
            draft.hardlink_to(finished)
        except OSError:  # FAT and some network file systems have no links.
            shutil.copyfile(finished, draft)
        return self.adopt(table, draft, rows)

    def resumable_folder(self, job: str) -> Path:
        """A folder whose content outlives an interruption, and goes once the change is committed."""
        folder = self.scratch.with_name(f"resume-{job}")
        folder.mkdir(exist_ok=True)
        self._resumable.append(folder)
        return folder


@contextlib.contextmanager
def changing(session: Session) -> Iterator[Change]:
    """Commit when the block ends; leave the warehouse as it was if the block raises."""
    folder = session.folder
    if folder == paths.STARTER:
        raise WodisError(
            "The starter is read-only. Make a warehouse with `wodis-sql init DIR --with starter`, "
            "then pass `--warehouse DIR` or set WODIS_WAREHOUSE."
        )
    if not os.access(folder, os.W_OK):
        raise WodisError(
            f"{folder} is read-only. Copy it to a folder that you can write to, and use the copy."
        )
    with exclusive(folder / ".lock", "Waiting for another process that is changing this warehouse."):
        before = read_manifest(folder)
        remove_leftovers(folder)
        spill.remove_abandoned()
        change = Change(session, read_manifest(folder))
        try:
            change.scratch.mkdir(parents=True)
            (folder / "tables").mkdir(exist_ok=True)
            yield change
            # Said ahead of the swap, so that the work goes even if the process dies just after it.
            for job in change._resumable:
                job.with_name(f"until-{_state(change.manifest)}-{job.name}").touch()
            if change.manifest != before:
                _retire(folder, before, change.manifest)
                flush(folder / "tables")
                write_manifest(folder, change.manifest)
        finally:
            remove_leftovers(folder)


def _state(manifest: Manifest) -> str:
    return hashlib.sha256(json.dumps(asdict(manifest)["sources"]).encode()).hexdigest()[:16]


def _retire(folder: Path, before: Manifest, after: Manifest) -> None:
    retired = before.retired | {file.path: time.time() for file in before.files}
    current = {file.path for file in after.files}
    after.retired = {
        path: at for path, at in retired.items() if path not in current and (folder / path).exists()
    }


def remove_leftovers(folder: Path) -> list[Path]:
    """Delete and list what no reader and no rerun can need. The caller holds the writers' lock."""
    manifest, now = read_manifest(folder), time.time()
    needed = {file.path for file in manifest.files}
    needed |= {path for path, at in manifest.retired.items() if now - at < SECONDS_RETIRED}
    tables = folder.glob("tables/*-" + "[0-9a-f]" * 16 + ".parquet")
    leftovers = [file for file in tables if f"tables/{file.name}" not in needed]
    for pattern in ("staging/scratch", f"{MANIFEST}.draft", "tables/" + "[0-9a-f]" * 32 + ".draft"):
        leftovers += folder.glob(pattern)
    leftovers += [
        job
        for job in folder.glob("staging/resume-*")
        if now - job.stat().st_mtime > SECONDS_RESUMABLE or not any(job.iterdir())
    ]
    for mark in folder.glob("staging/until-*-resume-*"):
        _, state, job_name = mark.name.split("-", 2)
        leftovers += [mark.with_name(job_name), mark] if state == _state(manifest) else [mark]
    for leftover in leftovers:
        remove(leftover)
    with contextlib.suppress(OSError):
        (folder / "staging").rmdir()
    return leftovers
