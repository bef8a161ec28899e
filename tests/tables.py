"""Warehouses made of a few rows."""

import pyarrow as pa

from wodis.engine.models import all_models
from wodis.engine.session import Session
from wodis.storage.change import changing
from wodis.storage.create import create_warehouse
from wodis.storage.manifest import Manifest, Source, write_manifest


def add_source(session, name, kind="triples", **tables):
    """Store rows, given as tuples in each base table's column order."""
    with changing(session) as change:
        files = []
        for table, rows in tables.items():
            schema = session.connection.sql(all_models()[table].body).to_arrow_table().schema
            records = [dict(zip(schema.names, row, strict=True)) for row in rows]
            session.connection.register("given_rows", pa.Table.from_pylist(records, schema))
            files.append(change.write(table, "select * from given_rows"))
        change.manifest.sources.append(Source(name, kind, files=files))


def make_warehouse(folder, content=None, **tables):
    """An empty warehouse, or one made as by `init --with CONTENT`, plus these rows as the source `tiny`."""
    if content:
        create_warehouse(folder, content)
    else:
        folder.mkdir()
        write_manifest(folder, Manifest())
    session = Session(folder)
    if tables:
        add_source(session, "tiny", **tables)
    return session
