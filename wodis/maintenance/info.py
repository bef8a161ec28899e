"""What a warehouse holds, from its manifest alone."""

from collections import Counter

from wodis.engine.quoting import values
from wodis.engine.session import Session
from wodis.storage.manifest import Source

_COLUMNS = {
    "source": "varchar",
    "kind": "varchar",
    "content": "varchar",
    "bytes": "bigint",
    "licence": "varchar",
    "credit": "varchar",
    "files": "varchar[]",
    "checksums": "varchar[]",
    "details": "varchar",
}


def _content(source: Source) -> str:
    rows: Counter[str] = Counter()
    for file in source.files:
        rows[file.table.removeprefix("source_").replace("_", " ")] += file.rows
    return ", ".join(f"{table}: {count:,}" for table, count in rows.items())


def info_query(session: Session) -> str:
    """One row per source."""
    session.require()
    rows = [
        (
            source.name,
            source.kind,
            _content(source),
            sum(file.bytes for file in source.files),
            source.licence,
            source.credit,
            [file.name for file in source.inputs],
            [file.sha256 for file in source.inputs],
            ", ".join(f"{name}: {value}" for name, value in source.details.items()),
        )
        for source in session.manifest.sources
    ]
    return values(_COLUMNS, rows)
