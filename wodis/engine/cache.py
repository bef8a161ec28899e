"""Derived tables in the user's cache folder: one immutable DuckDB file each, named by its fingerprint."""

import contextlib
import hashlib
import os
import time
from collections.abc import Iterator
from pathlib import Path

from wodis import paths
from wodis.engine import spill
from wodis.engine.fingerprints import Fingerprints
from wodis.engine.models import all_models
from wodis.errors import WodisError
from wodis.storage.files import exclusive, flush
from wodis.storage.manifest import read_manifest

# Another version of the package may share the cache, so a table in recent use is spared.
SECONDS_SPARED = 3600


def table_file(name: str, fingerprint: str) -> Path:
    return paths.cache_folder() / "tables" / f"{name}-{fingerprint}.duckdb"


def record_use(warehouse: Path, file: Path) -> None:
    """Mark a table as in use, and its warehouse as one whose tables `sweep` keeps."""
    pointer = paths.cache_folder() / "warehouses" / hashlib.sha256(bytes(warehouse)).hexdigest()[:20]
    with contextlib.suppress(OSError):  # A read-only cache can still be read.
        os.utime(file)
        if not pointer.exists():
            pointer.parent.mkdir(exist_ok=True)
            pointer.write_bytes(bytes(warehouse))


@contextlib.contextmanager
def building(file: Path) -> Iterator[Path | None]:
    """Yield a draft to fill, which then becomes `file`; or None if another process has built it meanwhile."""
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise WodisError(
            f"Cannot write derived tables to {file.parent}: {error.strerror}. "
            "Set WODIS_CACHE to a folder that you can write to."
        ) from error
    draft = file.with_suffix(".draft")
    with exclusive(file.with_suffix(".lock"), "Waiting for another process to build the same table."):
        if file.exists():
            yield None
            return
        try:
            _discard(draft)
            yield draft
            flush(draft)
            draft.replace(file)
        finally:
            _discard(draft)


def _discard(draft: Path) -> None:
    draft.unlink(missing_ok=True)
    draft.with_suffix(".draft.wal").unlink(missing_ok=True)


def sweep() -> None:
    """Delete the derived tables that no existing warehouse reads any more, and abandoned drafts."""
    spill.remove_abandoned()
    stored = [name for name, model in all_models().items() if model.stored]
    wanted: set[str] = set()
    for pointer in (paths.cache_folder() / "warehouses").glob("*"):
        try:
            fingerprints = Fingerprints(read_manifest(Path(os.fsdecode(pointer.read_bytes()))))
        except (WodisError, OSError):
            pointer.unlink(missing_ok=True)
        else:
            wanted |= {table_file(name, fingerprints.of(name)).stem for name in stored}
    for file in (paths.cache_folder() / "tables").glob("*"):
        with contextlib.suppress(OSError):  # Windows refuses while a reader has the file open.
            if file.name.partition(".")[0] not in wanted and _is_idle(file):
                file.unlink()


def _is_idle(file: Path) -> bool:
    return time.time() - file.stat().st_mtime > SECONDS_SPARED
