"""Locks, checksums and durable writes."""

import contextlib
import hashlib
import os
import shutil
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
def if_free(lock_file: Path, *, wait: bool = False) -> Iterator[bool]:
    """Hold a lock that the system frees if the process dies. Yields False if another holds it."""
    import filelock

    lock = filelock.FileLock(lock_file)
    try:
        with contextlib.suppress(filelock.Timeout):
            lock.acquire(blocking=wait)
        yield lock.is_locked
    finally:
        lock.release()


@contextlib.contextmanager
def exclusive(lock_file: Path, waiting_note: str) -> Iterator[None]:
    """Hold the lock, after waiting for it if need be."""
    with if_free(lock_file) as is_ours:
        if is_ours:
            yield
            return
    note(waiting_note)
    with if_free(lock_file, wait=True):
        yield


def remove(path: Path) -> None:
    """Delete a file or a folder, if it is there."""
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path, ignore_errors=True)
    else:
        path.unlink(missing_ok=True)
