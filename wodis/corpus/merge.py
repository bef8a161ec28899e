"""Adds up the shards' counts, in jobs whose size does not grow with the corpus."""

import hashlib
import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from wodis.corpus.shards import WORKING_FILE, appearing
from wodis.corpus.workers import Workers
from wodis.engine.compose import compose
from wodis.engine.quoting import literal, read_parquet
from wodis.engine.session import Session
from wodis.progress import track
from wodis.storage.change import write_table

BUCKETS = 4096  # As in shard_counts.sql.
ROWS_PER_MERGE = 5_000_000
ROWS_PER_FILE = 12_000_000
# Each partition reads every file, so past this many they are first gathered into fewer, sorted by bucket.
MOST_FILES = 256
FILES_PER_GATHERING = 32


@dataclass(frozen=True)
class _Step:
    """A job that makes one file out of others, whose names say what they hold."""

    inputs: tuple[Path, ...]

    @property
    def output(self) -> Path:
        key = repr([(name, value) for name, value in vars(self).items() if name != "inputs"])
        digest = hashlib.sha256((key + " ".join(file.name for file in self.inputs)).encode())
        return self.inputs[0].with_name(f"{digest.hexdigest()[:20]}.{type(self).__name__.lower()}")

    def write(self, session: Session, rows: str, draft: Path) -> None:
        raise NotImplementedError

    def __call__(self, session: Session) -> None:
        with appearing(self.output) as draft:
            self.write(session, f"select * from {read_parquet(*self.inputs)}", draft)


@dataclass(frozen=True)
class Gathering(_Step):
    def write(self, session: Session, rows: str, draft: Path) -> None:
        merged = compose("select * from merged_counts order by bucket", {"partial_counts": rows})
        session.execute(f"copy ({merged}) to {literal(draft)} ({WORKING_FILE}, row_group_size 32768)")


@dataclass(frozen=True)
class Partition(_Step):
    buckets: range

    def write(self, session: Session, rows: str, draft: Path) -> None:
        own = f"{rows} where bucket between {self.buckets[0]} and {self.buckets[-1]}"
        merged = compose("select * from merged_counts", {"partial_counts": own})
        session.execute(f"copy ({merged}) to {literal(draft)} ({WORKING_FILE})")


@dataclass(frozen=True)
class Sorting(_Step):
    def write(self, session: Session, rows: str, draft: Path) -> None:
        order = "head, head_pos, relation, dependent_pos, dependent"
        write_table(session, "source_triples", f"{rows} order by {order}", draft)


def row_count(*files: Path) -> int:
    import pyarrow.parquet as pq

    return sum(pq.read_metadata(file).num_rows for file in files)


def merge(workers: Workers, files: list[Path]) -> list[Path]:
    """Files of `source_triples`, sorted, no two of which hold the same triple."""
    if len(files) > MOST_FILES:
        starts = range(0, len(files), FILES_PER_GATHERING)
        groups = [tuple(files[start : start + FILES_PER_GATHERING]) for start in starts]
        files = _run(workers, [Gathering(group) for group in groups], "Groups of shards merged")
    width = math.ceil(BUCKETS / max(1, math.ceil(row_count(*files) / ROWS_PER_MERGE)))
    inputs = tuple(files)
    partitions: list[_Step] = [Partition(inputs, range(low, low + width)) for low in range(0, BUCKETS, width)]
    files = _run(workers, partitions, "Partitions merged")
    return _run(workers, [Sorting(group) for group in _filling_a_file(files)], "Files sorted")


def _run(workers: Workers, steps: list[_Step], label: str) -> list[Path]:
    waiting = [step for step in steps if not step.output.exists()]
    for _ in track(workers.run(waiting), label, len(waiting)):
        pass
    return [step.output for step in steps]


def _filling_a_file(files: list[Path]) -> Iterator[tuple[Path, ...]]:
    group: list[Path] = []
    for file in files:
        if group and row_count(*group, file) > ROWS_PER_FILE:
            yield tuple(group)
            group = []
        group.append(file)
    yield tuple(group)
