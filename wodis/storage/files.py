"""Locks, checksums and durable writes."""

import contextlib
import hashlib
import os
from collections.abc import Iterator
from pathlib import Path

from wodis.progress import note


def checksum(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def flush(path: Path) -> None:
    """Wait until a file, or a folder's list of names, is on disk."""
    if path.is_dir() and os.name == "nt":
        return
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


@contextlib.contextmanager
def exclusive(lock_file: Path, waiting_note: str) -> Iterator[None]:
    """Hold a lock that the system frees if the process dies."""
    import filelock

    lock = filelock.FileLock(lock_file)
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        note(waiting_note)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
