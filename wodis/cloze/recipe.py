"""Builds the source `cloze` from raw text."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa
from scipy import sparse

from wodis.cloze.training import ROLES, ClozeModel, Examples
from wodis.engine.compose import compose
from wodis.engine.session import Session
from wodis.progress import note
from wodis.readers.files import one_file
from wodis.readers.text import filled_lines
from wodis.storage.change import changing
from wodis.storage.files import checksum
from wodis.storage.manifest import InputFile, Source

CHARACTERS_AT_ONCE = 4_000_000
# Longer lines are tables or whole chapters, and each blank is paired with all of its line.
LONGEST_LINE = 5_000
# Rounding to this step leaves so few distinct numbers that Parquet packs them.
STEP = 1 / 16


def add_cloze(session: Session, texts: Sequence[Path], licence: str, credit: str) -> None:
    """Add or replace the source. The warehouse's corpus tells which words are common enough to learn."""
    store(session, ClozeModel(read_examples(session, texts)), texts, licence, credit)


def read_examples(session: Session, texts: Sequence[Path]) -> Examples:
    query = compose("select * from cloze_examples order by id, cue, role, weight", {"passages": "from lines"})
    parts: list[sparse.csr_array[np.float32]] = []
    hidden = []
    width = len(_names(session, "cue")) * ROLES
    for lines in _batches(texts):
        session.connection.register("lines", pa.table({"id": range(len(lines)), "text": lines}))
        table = session.arrow(query)
        if not len(table):
            continue
        rows = {name: table[name].to_numpy() for name in table.column_names}
        starts = np.flatnonzero(np.diff(rows["id"], prepend=-1, append=-1)).astype(np.int32)
        cells = (rows["weight"], rows["cue"] * ROLES + rows["role"], starts)
        parts.append(sparse.csr_array(cells, shape=(len(starts) - 1, width)))
        hidden.append(rows["filler"][starts[:-1]])
    session.connection.unregister("lines")
    parts_of_speech = np.array([ord(name[-1]) for name in _names(session, "filler")], np.uint8)
    fillers = np.concatenate(hidden)
    return Examples(sparse.vstack(parts, format="csr"), fillers, parts_of_speech[fillers])


def store(session: Session, model: ClozeModel, texts: Sequence[Path], licence: str, credit: str) -> None:
    tables = {"filler": model.fillers, "cue": model.cues, "gate": model.gates}
    learned = []
    for kind, table in tables.items():
        names = [str(role) for role in range(ROLES)] if kind == "gate" else _names(session, kind)
        # Adding 0 turns -0 into 0.
        vectors = table.rows if kind == "gate" else np.round(table.rows / STEP) * STEP + 0
        kept = table.most_used_first()
        columns = {"name": pa.array(names).take(kept), "vector": list(vectors[kept])}
        learned.append(pa.table({"kind": [kind] * len(kept), **columns}))
    session.connection.register("learned_rows", pa.concat_tables(learned))
    with changing(session) as change:
        file = change.write("source_cloze", "select * from learned_rows")
        inputs = [InputFile(text.name, checksum(text)) for text in texts]
        change.manifest.put(Source("cloze", "cloze", licence, credit, inputs, [file]))
    session.connection.unregister("learned_rows")


def _names(session: Session, kind: str) -> list[str]:
    return [
        name
        for [name] in session.rows("select name from cloze_names where kind = $1 order by number", [kind])
    ]


def _batches(texts: Sequence[Path]) -> Iterator[list[str]]:
    for path in texts:
        note(f"Reading {path.name}")
        lines: list[str] = []
        characters = 0
        with one_file(path) as file:
            for _, line in filled_lines(file):
                if characters >= CHARACTERS_AT_ONCE:
                    yield lines
                    lines, characters = [], 0
                lines.append(line[:LONGEST_LINE])
                characters += len(line)
        yield lines
