"""Finds the files behind a user's paths (folders, archives, stdin), and opens each one decompressed."""

import bz2
import contextlib
import errno
import gzip
import hashlib
import io
import lzma
import os
import re
import shutil
import sys
import tarfile
import uuid
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import IO, Any

from wodis.engine import spill
from wodis.errors import InputError, WodisError
from wodis.paths import PathLike
from wodis.progress import note
from wodis.storage.files import remove

STDIN = "stdin"
# Text shrinks 3 to 30 times. An archive that grows more than this would only fill the disk.
LARGEST_EXPANSION = 200
SMALL_ARCHIVE = 100_000_000
_PACKING = re.compile(r"(\.(tar|tgz|zip|gz|bz2|xz|zst))+$", re.I)
_NOT_DATA = re.compile(
    r"(^|/)(\.|__MACOSX/|~\$|((readme|lisezmoi|licen[cs]e|copying|citation)(\.\w+)?|thumbs\.db)$)", re.I
)
_OFFICE_PARTS = {"[Content_Types].xml", "mimetype"}
_DAMAGE = (EOFError, zlib.error, lzma.LZMAError, tarfile.TarError, zipfile.BadZipFile)


def _open_zstd(path: Path) -> IO[bytes]:
    import pyarrow as pa

    return io.BufferedReader(pa.CompressedInputStream(path.open("rb"), "zstd"))


_DECOMPRESSORS: dict[bytes, Callable[[Path], Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh\d(1AY&SY|\x17rE8P)": bz2.open,
    rb"\xfd7zXZ": lzma.open,
    rb"\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18": _open_zstd,
}


@dataclass(frozen=True)
class Input:
    """A file that can be read more than once. `name` is for messages; `short_name` is for the record."""

    path: Path
    name: str
    short_name: str

    def __post_init__(self) -> None:
        # A name from an old archive may not be valid Unicode, which a table cannot hold.
        object.__setattr__(self, "short_name", self.short_name.encode(errors="replace").decode())

    @property
    def suffix(self) -> str:
        """`.csv` for `Counts.CSV.gz`."""
        return PurePosixPath(without_packing(self.short_name)).suffix.lower()

    @contextlib.contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        """Its bytes, decompressed whatever the file is called."""
        with self.path.open("rb") as raw:
            magic = raw.read(10)
        opener = next((opener for start, opener in _DECOMPRESSORS.items() if re.match(start, magic)), None)
        with _unpacking(self), opener(self.path) if opener else self.path.open("rb") as stream:
            yield stream

    def start(self, size: int = 512) -> bytes:
        with self.open() as stream:
            return stream.read(size)

    @cached_property
    def checksum(self) -> str:
        """SHA-256 of the decompressed bytes, so that a file and its compressed copy are the same input."""
        digest = hashlib.sha256()
        with self.open() as stream:
            while block := stream.read(1 << 20):
                digest.update(block)
        return digest.hexdigest()

    def error(self, line: int | None, cause: str) -> InputError:
        return InputError(self.name, line, cause)


def without_packing(name: str) -> str:
    return _PACKING.sub("", name)


@contextlib.contextmanager
def gather(paths: Iterable[PathLike], wanted: str = "") -> Iterator[list[Input]]:
    """The files at these paths; `-` is stdin. Pipes and archives are unpacked to disk while the block runs.

    In a folder or an archive, only the names that match the pattern `wanted` are taken.
    """
    scratch = spill.new_folder()
    try:
        yield [file for path in paths for file in _Search(scratch, wanted).files(path)]
    finally:
        remove(scratch)


@contextlib.contextmanager
def one_file(path: PathLike | Input) -> Iterator[Input]:
    if isinstance(path, Input):
        yield path
        return
    with gather([path]) as files:
        if len(files) > 1:
            raise InputError(
                path, None, f"it holds {len(files)} files. Name one, such as {files[0].short_name}."
            )
        yield files[0]


@dataclass
class _Search:
    scratch: Path
    wanted: str

    def files(self, given: PathLike) -> list[Input]:
        path = Path(os.path.expanduser(given))  # noqa: PTH111 (Path's own fails on a file named ~x)
        if os.fspath(given) == "-":
            found = self._unpacked(Input(self._copy(sys.stdin.buffer), STDIN, STDIN))
        elif path.is_dir():
            found = self._in_folder(path)
        elif path.is_file():
            found = self._unpacked(Input(path, str(path), path.name))
        elif path.exists():
            with path.open("rb") as pipe:
                found = self._unpacked(Input(self._copy(pipe), str(path), STDIN))
        else:
            raise InputError(path, None, "there is no such file or folder. Check the path.")
        if files := list(found):
            return files
        raise WodisError(
            f"{path} holds no file of the kind that this command reads. Name the files themselves."
        )

    def _in_folder(self, folder: Path) -> Iterator[Input]:
        for path in sorted(folder.rglob("*")):
            inner = path.relative_to(folder).as_posix()
            is_archive = re.search(r"\.(zip|tgz|tar(\.\w+)?)$", inner, re.I) and not _NOT_DATA.search(inner)
            if path.is_file() and (is_archive or self._is_wanted(inner, path.stat().st_size)):
                yield from self._unpacked(Input(path, str(path), inner))

    def _is_wanted(self, name: str, size: int) -> bool:
        if _NOT_DATA.search(name) or not re.search(self.wanted, without_packing(name), re.I):
            return False
        if not size:
            note(f"Skipped {name}, which is empty.")
        return size > 0

    def _unpacked(self, file: Input) -> Iterator[Input]:
        start = file.start()
        if start[257:263] in (b"ustar\0", b"ustar "):
            members = _tar_members(file)
        elif start.startswith(b"PK\3\4"):
            members = _zip_members(file)
        else:
            yield file
            return
        room = max(SMALL_ARCHIVE, LARGEST_EXPANSION * file.path.stat().st_size)
        for name, size, content in members:
            if (room := room - size) < 0:
                raise file.error(
                    None, f"it unpacks to over {LARGEST_EXPANSION} times its size. Unpack it yourself."
                )
            if self._is_wanted(name := PurePosixPath(name).as_posix(), size):
                with _unpacking(file):
                    yield Input(self._copy(content), f"{file.name}/{name}", name)

    def _copy(self, stream: IO[bytes]) -> Path:
        """The copy takes a name of ours: an archive never chooses where it is written."""
        self.scratch.mkdir(exist_ok=True)
        with (path := self.scratch / uuid.uuid4().hex).open("wb") as copy:
            shutil.copyfileobj(stream, copy)
        return path


@contextlib.contextmanager
def _unpacking(file: Input, *faults: type[Exception]) -> Iterator[None]:
    caught: tuple[type[Exception], ...] = (*_DAMAGE, *faults, OSError)
    try:
        yield
    except caught as error:
        # The decompressors report bad data as an OSError with no number, and zipfile as an invalid seek.
        if isinstance(error, OSError) and error.errno not in (None, errno.EINVAL):
            raise
        raise file.error(None, f"it is truncated or damaged ({error}). Copy or download it again.") from None


def _tar_members(file: Input) -> Iterator[tuple[str, int, IO[bytes]]]:
    with file.open() as stream, tarfile.open(fileobj=stream, mode="r|") as archive:
        for member in archive:
            if member.isfile() and (content := archive.extractfile(member)):
                yield member.name, member.size, content
        # tarfile takes a cut between two members for the end, which a whole archive marks with empty blocks.
        if len(archive.fileobj.read(tarfile.BLOCKSIZE)) < tarfile.BLOCKSIZE:
            raise EOFError("no end mark")


def _zip_members(file: Input) -> Iterator[tuple[str, int, IO[bytes]]]:
    with _unpacking(file, RuntimeError, ValueError), zipfile.ZipFile(file.path) as archive:
        if _OFFICE_PARTS.intersection(archive.namelist()):
            raise file.error(
                None, "it is a spreadsheet, a document or an e-book. Save it as CSV or as plain text."
            )
        for member in archive.infolist():
            if not member.is_dir():
                with archive.open(member) as content:
                    yield member.filename, member.file_size, content
