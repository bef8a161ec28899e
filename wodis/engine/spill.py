"""Folders where DuckDB puts what does not fit in memory. Each is named for the process that owns it."""

import contextlib
import os
import platform
import time
import uuid
import zlib
from pathlib import Path

from wodis import paths
from wodis.storage.files import remove

# The cache may be shared with machines whose processes cannot be seen from here.
SECONDS_ABANDONED = 7 * 24 * 3600


def _machine() -> str:
    return f"{zlib.crc32(platform.node().encode()):08x}"


def new_folder() -> Path:
    # DuckDB makes the folder when it needs it, but not its parents.
    with contextlib.suppress(OSError):
        paths.cache_folder().mkdir(parents=True, exist_ok=True)
    return paths.cache_folder() / f"spill-{_machine()}-{os.getpid()}-{uuid.uuid4().hex}"


def remove_abandoned() -> None:
    """Delete the folders of processes that were killed."""
    for folder in paths.cache_folder().glob("spill-*-*-*"):
        with contextlib.suppress(OSError, ValueError):
            _, machine, process, _ = folder.name.split("-")
            is_old = time.time() - folder.stat().st_mtime > SECONDS_ABANDONED
            if is_old or (machine == _machine() and _has_ended(int(process))):
                remove(folder)


def _has_ended(process: int) -> bool:
    if os.name != "posix":
        return False
    try:
        os.kill(process, 0)  # Signal 0 is not sent: it only asks whether the process exists.
    except ProcessLookupError:
        return True
    return False
