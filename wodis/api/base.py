"""What every part of `Warehouse` stands on."""

import contextlib
import os
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Self

import duckdb

from wodis.engine.connection import Resources
from wodis.engine.session import Session
from wodis.errors import WodisError, interruptible
from wodis.paths import PathLike

if TYPE_CHECKING:
    import pandas as pd


class WarehouseBase:
    def __init__(
        self, path: PathLike | None = None, *, threads: int | None = None, memory: str | None = None
    ) -> None:
        """Open the warehouse at `path`, or else the one in WODIS_WAREHOUSE, or else the starter."""
        folder = path or os.environ.get("WODIS_WAREHOUSE")
        self._session = Session(Path(folder).expanduser() if folder else None, Resources(threads, memory))
        self._turn = threading.RLock()

    @property
    def path(self) -> Path:
        return self._session.folder

    def close(self) -> None:
        self._session.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextlib.contextmanager
    def _using(self) -> Iterator[Session]:
        """The session, for one thread at a time, with DuckDB's errors raised as ours."""
        with self._turn, interruptible():
            try:
                yield self._session
            except duckdb.Error as error:
                raise WodisError(str(error)) from error

    def _frame(self, sql: str) -> "pd.DataFrame":
        with self._using() as session:
            return session.execute(sql).df()
