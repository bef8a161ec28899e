"""The manifest: the one file that says what a warehouse holds."""

import json
import re
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from wodis.errors import WodisError
from wodis.storage.files import flush

FORMAT = 1
MANIFEST = "manifest.json"
# From this many rows on, building a derived table takes long enough to deserve a note.
LARGE_ROWS = 200_000


@dataclass(frozen=True)
class TableFile:
    table: str
    sha256: str
    bytes: int
    rows: int

    def __post_init__(self) -> None:
        # The path is made of these two, so a manifest cannot point outside its folder.
        if not re.fullmatch(r"\w+", self.table) or not re.fullmatch(r"[0-9a-f]{64}", self.sha256):
            raise ValueError(f"{self.table!r} has an invalid name or checksum")

    @property
    def path(self) -> str:
        return f"tables/{self.table}-{self.sha256[:16]}.parquet"


@dataclass(frozen=True)
class InputFile:
    """A user's file that went into a source."""

    name: str
    sha256: str


@dataclass
class Source:
    name: str
    kind: str
    licence: str = ""
    credit: str = ""
    inputs: list[InputFile] = field(default_factory=list)
    files: list[TableFile] = field(default_factory=list)
    details: dict[str, int | str] = field(default_factory=dict)


@dataclass
class Manifest:
    sources: list[Source] = field(default_factory=list)
    settings: dict[str, str] = field(default_factory=dict)
    # Files that a reader may still have open, with the time at which each was replaced.
    retired: dict[str, float] = field(default_factory=dict)

    def source(self, name: str) -> Source | None:
        return next((source for source in self.sources if source.name == name), None)

    def put(self, source: Source) -> None:
        """Add a source, in the place of any that has its name."""
        known = self.source(source.name)
        self.sources = [source if s is known else s for s in self.sources] + [source] * (not known)

    @property
    def files(self) -> list[TableFile]:
        return [file for source in self.sources for file in source.files]

    def files_of(self, table: str) -> list[tuple[str, TableFile]]:
        """A base table's files, each with the name of its source."""
        return [
            (source.name, file) for source in self.sources for file in source.files if file.table == table
        ]

    @property
    def is_large(self) -> bool:
        return sum(file.rows for file in self.files) >= LARGE_ROWS


def _no_warehouse(folder: Path) -> WodisError:
    return WodisError(
        f"{folder} is not a warehouse: it has no {MANIFEST}. Make one with `wodis-sql init DIR`."
    )


def manifest_version(folder: Path) -> tuple[int, int, int]:
    """A value that changes whenever the manifest is swapped."""
    try:
        status = (folder / MANIFEST).stat()
    except (FileNotFoundError, NotADirectoryError):
        raise _no_warehouse(folder) from None
    return status.st_ino, status.st_mtime_ns, status.st_size


def _read_source(entry: dict[str, Any]) -> Source:
    source = Source(**entry)
    source.inputs = [InputFile(**item) for item in entry["inputs"]]
    source.files = [TableFile(**item) for item in entry["files"]]
    return source


def read_manifest(folder: Path) -> Manifest:
    try:
        content = json.loads((folder / MANIFEST).read_bytes())
        if content["format"] > FORMAT:
            raise WodisError(
                f"{folder} has format {content['format']}, and this wodis-sql reads up to format {FORMAT}. "
                "Upgrade wodis-sql."
            )
        sources = [_read_source(entry) for entry in content["sources"]]
        return Manifest(sources, dict(content["settings"]), dict(content["retired"]))
    except (FileNotFoundError, NotADirectoryError):
        raise _no_warehouse(folder) from None
    except (ValueError, KeyError, TypeError) as error:
        raise WodisError(f"{folder / MANIFEST} is damaged ({error}). Restore it from a backup.") from error


def write_manifest(folder: Path, manifest: Manifest) -> None:
    """Swap the manifest in one step: a reader sees the old one or the new one."""
    draft = folder / f"{MANIFEST}.draft"
    try:
        content = json.dumps({"format": FORMAT} | asdict(manifest), indent=1)
        draft.write_text(content + "\n", encoding="utf-8")
        flush(draft)
        draft.replace(folder / MANIFEST)
    finally:
        draft.unlink(missing_ok=True)
    flush(folder)
