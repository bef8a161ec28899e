"""Sends a query's rows to stdout or a file, in the format that the user chose."""

import contextlib
import enum
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from wodis.cli.terminal import print_table
from wodis.engine.quoting import literal, read_parquet
from wodis.engine.session import Session
from wodis.errors import WodisError
from wodis.explore.guard import refuse_protected
from wodis.spreadsheet import as_text_cells


class Format(enum.StrEnum):
    table = "table"
    csv = "csv"
    tsv = "tsv"
    json = "json"
    jsonl = "jsonl"
    parquet = "parquet"
    semdis = "semdis"


@dataclass
class Output:
    requested: Format | None = None
    file: Path | None = None
    show_sql: bool = False

    @property
    def format(self) -> Format:
        ending = self.file.suffix.lower().lstrip(".") if self.file else ""
        if ending in ("xlsx", "xls", "ods"):
            raise WodisError(f"Cannot write a .{ending} file. Write a .csv file, and import it as UTF-8.")
        return self.requested or Format.__members__.get(ending, Format.table)

    def spare(self, inputs: Iterable[Path]) -> None:
        """Refuse to write over a file that the command reads."""
        if (
            self.file
            and self.file.is_file()
            and any(path.exists() and path.samefile(self.file) for path in inputs)
        ):
            raise WodisError(
                f"{self.file} is also the input, which would be lost. Give --output another name."
            )

    def emit(self, session: Session, sql: str, *, hide: Iterable[str] = ()) -> None:
        """Run a query and write its rows. A table for the eye leaves out the columns in `hide`."""
        self.emit_parts(session, [sql], hide=hide)

    def emit_parts(self, session: Session, queries: Iterable[str], *, hide: Iterable[str] = ()) -> None:
        """Write the rows of several queries with the same columns as one result, each as it comes."""
        if self.show_sql:
            for sql in queries:
                print(f"{sql};")
            return
        if self.format == Format.parquet and not self.file and sys.stdout.isatty():
            raise WodisError("Parquet is not text. Add --output FILE.")
        with self.opened() as stream, tempfile.TemporaryDirectory(prefix="wodis-") as scratch:
            if self.format == Format.table:
                for index, sql in enumerate(queries):
                    print_table(session.execute(sql), stream, hide=set(hide), header=index == 0)
            elif self.format == Format.parquet:
                _write_parquet(session, queries, Path(scratch), stream)
            elif self.format == Format.json:
                _write_json_array(_text_parts(session, queries, Format.jsonl, Path(scratch)), stream)
            else:
                for part in _text_parts(session, queries, self.format, Path(scratch)):
                    shutil.copyfileobj(part, stream)

    @contextlib.contextmanager
    def opened(self) -> Iterator[BinaryIO]:
        """Stdout, or a draft that replaces the output file only once it is whole."""
        if self.file is None:
            sys.stdout.flush()
            yield sys.stdout.buffer
            sys.stdout.buffer.flush()
        elif self.file.exists() and not self.file.is_file():
            with self.file.open("wb") as stream:
                yield stream
        else:
            target = self.file.resolve()
            refuse_protected(self.file)
            if not target.parent.is_dir():
                raise WodisError(f"Cannot write {self.file}: its folder does not exist.")
            with tempfile.TemporaryDirectory(prefix=".wodis-", dir=target.parent) as drafts:
                draft = Path(drafts, "draft")
                with draft.open("wb") as stream:
                    yield stream
                if target.exists():
                    shutil.copymode(target, draft)
                draft.replace(target)


def _copy(session: Session, sql: str, file: Path, options: str) -> None:
    session.execute(f"copy (\n{sql}\n) to {literal(file)} ({options})")


def _text_parts(
    session: Session, queries: Iterable[str], format_: Format, scratch: Path
) -> Iterator[BinaryIO]:
    file = scratch / "part"
    for index, sql in enumerate(queries):
        if format_ == Format.jsonl:
            _copy(session, sql, file, "format json")
        elif format_ == Format.semdis:
            if [column[0] for column in session.rows(f"describe {sql}")] != ["answer_line"]:
                raise WodisError("Only `substitute`, without --explain, writes --format semdis.")
            _copy(session, sql, file, "format csv, header false, quote '', escape '', delimiter '\t'")
        else:
            delimiter = literal("," if format_ == Format.csv else "\t")
            options = f"format csv, delimiter {delimiter}, header {literal(index == 0)}"
            _copy(session, as_text_cells(session, sql), file, options)
        with file.open("rb") as part:
            yield part


def _write_json_array(parts: Iterable[BinaryIO], stream: BinaryIO) -> None:
    separator = b"[\n"
    for part in parts:
        for line in part:
            stream.write(separator + line.rstrip(b"\n"))
            separator = b",\n"
    stream.write(b"[]\n" if separator == b"[\n" else b"\n]\n")


def _write_parquet(session: Session, queries: Iterable[str], scratch: Path, stream: BinaryIO) -> None:
    parts: list[Path] = []
    for sql in queries:
        parts.append(scratch / f"{len(parts)}.parquet")
        _copy(session, sql, parts[-1], "format parquet")
    whole = parts[0] if len(parts) == 1 else scratch / "whole.parquet"
    if len(parts) > 1:
        _copy(session, f"select * from {read_parquet(*parts)}", whole, "format parquet")
    with whole.open("rb") as content:
        shutil.copyfileobj(content, stream)
