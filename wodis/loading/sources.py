"""What every `load` shares: naming the source, counting a file once, and recording licence and credit."""

import contextlib
import itertools
import os
import re
import shlex
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from wodis.engine.session import Session
from wodis.errors import WodisError
from wodis.paths import PathLike
from wodis.progress import note, track
from wodis.readers.files import STDIN, Input, gather, without_packing
from wodis.storage.change import PARQUET_OPTIONS, Change, changing
from wodis.storage.manifest import InputFile, Manifest, Source

LONGEST_NAME = 100


@dataclass(frozen=True)
class Label:
    """What the user says of a source. With no name, it is named after the first path."""

    name: str | None = None
    licence: str | None = None
    credit: str | None = None
    replace: bool = False


@dataclass
class Addition:
    """Read `files`, which may be none, and append what `change` writes to `source.files`."""

    change: Change
    source: Source
    files: list[Input]

    def write(self, table: str, query: str, options: str = PARQUET_OPTIONS) -> int:
        """Add a query's rows to a base table, and return their number."""
        file = self.change.write(table, query, options)
        if file.rows:
            self.source.files.append(file)
        return file.rows

    def count(self, what: str, number: int, example: str | None = None) -> None:
        """Add to a tally that `info` shows, and tell the user."""
        if number:
            self.source.details[what] = int(self.source.details.get(what, 0)) + number
            note(f"{what[0].upper()}{what[1:]}: {number:,}" + (f", such as {example!r}" if example else ""))


@contextlib.contextmanager
def adding(
    session: Session,
    kind: str,
    paths: Sequence[PathLike],
    label: Label,
    *,
    wanted: str = "",
    options: Mapping[str, int | str] | None = None,
    together: bool = False,
) -> Iterator[Addition]:
    """Add files to a source, new or not, all or nothing.

    `wanted` picks the files of folders (see `gather`). `options` are those that change what a file yields:
    a source has one set of them. With `together`, the files are all read if any of them is new.
    """
    if not paths:
        raise WodisError("Name at least one file or folder to load, or - for stdin.")
    options = dict(options or {})
    name = _default_name(paths[0]) if label.name is None else _checked_name(label.name)
    with changing(session) as change, gather(paths, wanted) as files:
        manifest = change.manifest
        name = name if label.name else _unclaimed(manifest, name, kind, files)
        old = manifest.source(name)
        if old and old.kind != kind and not label.replace:
            raise WodisError(
                f"The source {name} holds {old.kind}, not {kind}. Choose another name with --source."
            )
        source = old if old and not label.replace else Source(name, kind, details=dict(options))
        others = [s for s in manifest.sources if s.kind == kind and not (label.replace and s is old)]
        new = _new_files(files, [s for s in others if options.items() <= s.details.items()], together)
        if new and source is old:
            _check_addition(old, new, options, is_named=label.name is not None)
        source.licence, source.credit = label.licence or source.licence, label.credit or source.credit
        yield Addition(change, source, new)
        if new:
            source.inputs = list(
                dict.fromkeys([*source.inputs, *(InputFile(f.short_name, f.checksum) for f in new)])
            )
            manifest.put(source)
    if new:
        note(f"Loaded {len(new):,} file{'s' * (len(new) > 1)} into the source {name}.")


def unload(session: Session, name: str) -> None:
    with changing(session) as change:
        source = _existing(change.manifest, name)
        if source.kind == "tagger":
            raise WodisError(
                f"The source {name} is part of the analyser, without which no French can be read."
            )
        change.manifest.sources.remove(source)
    note(f"Unloaded {name}.")


def _existing(manifest: Manifest, name: str) -> Source:
    if source := manifest.source(name):
        return source
    names = ", ".join(source.name for source in manifest.sources) or "none"
    raise WodisError(f"There is no source {name!r}. This warehouse has: {names}.")


def _default_name(path: PathLike) -> str:
    given = Path(os.path.abspath(path))  # noqa: PTH100 (a link keeps its own name)
    if given.is_dir():
        name = given.name
    else:
        name = Path(without_packing(given.name)).stem if given.is_file() else STDIN
    return "".join(char if char.isprintable() else "_" for char in name).strip()[:LONGEST_NAME] or "source"


def _unclaimed(manifest: Manifest, stem: str, kind: str, files: list[Input]) -> str:
    """A user's `thesaurus.csv` must not join, or replace, a source that merely has that name."""
    names = {file.short_name for file in files}
    name, numbers = stem, itertools.count(2)
    while (source := manifest.source(name)) and (
        source.kind != kind or names.isdisjoint(given.name for given in source.inputs)
    ):
        name = f"{stem}-{next(numbers)}"
    return name


def _checked_name(name: str) -> str:
    if not re.fullmatch(rf"\S(.{{0,{LONGEST_NAME - 2}}}\S)?", name) or not name.isprintable():
        raise WodisError(f"--source takes a name of 1 to {LONGEST_NAME} printable characters, not {name!r}.")
    return name


def _new_files(files: list[Input], sources: list[Source], together: bool) -> list[Input]:
    known = {given.sha256: f"is in the source {source.name}" for source in sources for given in source.inputs}
    if together and any(file.checksum not in known for file in files):
        known = {}
    new = []
    for file in track(files, "Files checked", len(files)):
        if file.checksum in known:
            note(f"Skipped {file.name}: it {known[file.checksum]} already.")
        else:
            known[file.checksum] = f"was given as {file.name}"
            new.append(file)
    return new


def _check_addition(
    source: Source, new: list[Input], options: dict[str, int | str], *, is_named: bool
) -> None:
    remedy = f"Pass --replace to reload {shlex.quote(source.name)}, or --source NAME to keep both."
    if not options.items() <= source.details.items():
        raise WodisError(f"The source {source.name} was loaded with other options. {remedy}")
    # An edited file would count twice. Where the user names the source, adding to it is what they ask for.
    loaded = {given.name: given.sha256 for given in source.inputs if given.name != STDIN}
    for file in new:
        if loaded.get(file.short_name, file.checksum) != file.checksum:
            clash = f"The source {source.name} holds another version of {file.short_name}."
            if not is_named:
                raise WodisError(f"{clash} {remedy}")
            note(f"{clash} Both now count; --replace would keep only the new one.")
