"""A tiny warehouse, and ways to look at a folder."""

from pathlib import Path

from tests.tables import make_warehouse
from wodis.storage.files import checksum
from wodis.storage.manifest import read_manifest

TRIPLES = [
    ("cabinet", "n", "de", "avocat", "n", 131),
    ("plaider", "v", "sujet", "avocat", "n", 7),
    ("manger", "v", "objet", "avocat", "n", 2),
]
TOTAL = "select sum(freq) from triples"


def small_warehouse(folder, content=None):
    make_warehouse(folder, content, source_triples=TRIPLES).close()
    return folder


def snapshot(folder: Path):
    """Every file's name, size and time of change."""
    return {
        path.relative_to(folder): (path.stat().st_size, path.stat().st_mtime_ns)
        for path in folder.rglob("*")
        if path.is_file() and path.name != ".lock"
    }


def content(folder: Path):
    """What the warehouse holds, once every file has been found whole."""
    manifest = read_manifest(folder)
    for file in manifest.files:
        assert checksum(folder / file.path) == file.sha256
    return manifest.sources, manifest.settings


def leftovers(folder: Path):
    manifest = read_manifest(folder)
    known = {".lock", "manifest.json", "tables", *manifest.retired, *(file.path for file in manifest.files)}
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*")} - known


def flip_a_byte(file: Path, offset: int):
    data = bytearray(file.read_bytes())
    data[offset] ^= 0xFF
    file.write_bytes(data)
