"""The method that loads raw text."""

import os
from collections.abc import Iterable

from wodis.api.base import WarehouseBase
from wodis.paths import PathLike


class Corpus(WarehouseBase):
    def load_text(
        self,
        paths: PathLike | Iterable[PathLike],
        *,
        source: str | None = None,
        licence: str | None = None,
        credit: str | None = None,
        replace: bool = False,
        sentences: bool = True,
        column: str | None = None,
        window: int | None = None,
        parser: str = "sql",
        cluster: str | None = None,
    ) -> None:
        """Count the triples of text files, folders, or tables with a text column. See `load text --help`."""
        from wodis.corpus.load import load_text
        from wodis.loading.sources import Label

        with self._using() as session:
            load_text(
                session,
                [paths] if isinstance(paths, str | os.PathLike) else list(paths),
                Label(source, licence, credit, replace),
                column=column,
                window=window,
                parser=parser,
                sentences=sentences,
                cluster=cluster,
            )
