"""The analyst's methods: SQL, the catalog, export and the corpus tools."""

import contextlib
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from wodis.api.base import WarehouseBase
from wodis.engine.models import all_models
from wodis.engine.session import Session
from wodis.errors import WodisError
from wodis.explore import listing, queries
from wodis.explore.statements import split
from wodis.explore.workbench import Parameters, Workbench
from wodis.paths import PathLike

if TYPE_CHECKING:
    import pandas as pd


class Exploration(WarehouseBase):
    _workbench: Workbench | None = None

    def sql(
        self,
        query: str,
        parameters: Parameters | None = None,
        *,
        tables: "Mapping[str, pd.DataFrame] | None" = None,
    ) -> "pd.DataFrame":
        """Run statements, and return the last rows that they give. Tables that you create last until `close`.

        `parameters` are the values of `?` or `$name`. `tables` lends frames to this call, by name.
        """
        import pandas as pd

        result = pd.DataFrame()
        with self._using_workbench() as session, contextlib.ExitStack() as lent:
            for name, frame in (tables or {}).items():
                if name.lower() in all_models() and name.lower() != "queries":
                    raise WodisError(f"{name} is one of the warehouse's views. Give your frame another name.")
                session.connection.register(name, frame)
                lent.callback(session.connection.unregister, name)
            session.parameters = {} if parameters is None else parameters
            for statement in split(session.connection, query):
                rows = session.execute(session.ready(statement)).df()
                result = rows if statement.gives_rows else result
        return result

    def views(self, name: str | None = None, *, internal: bool = False) -> "pd.DataFrame":
        """One row per view or macro or, given a name, per column of it."""
        with self._using_workbench() as session:
            sql = (
                listing.describe(session, name).query()
                if name
                else listing.overview(session, internal=internal)
            )
            return session.execute(sql).df()

    def export(self, file: PathLike, *, force: bool = False) -> None:
        """Write the warehouse as one file for any DuckDB client. `force` replaces a file that exists."""
        from wodis.explore.export import export

        with (
            self._using() as session,
            contextlib.closing(Workbench(session.folder, session.resources)) as fresh,
        ):
            export(fresh, Path(file), force=force)

    def serve(self, port: int = 8000) -> None:
        """Serve the web page on 127.0.0.1 until interrupted."""
        from wodis.web import serve

        with contextlib.closing(Session(self.path, self._session.resources)) as session:
            serve(session, port)

    def senses(self, word: str) -> "pd.DataFrame":
        """A word's senses: their candidates, expansion and merged synsets."""
        return self._answer(lambda session: queries.senses(queries.all_readings(session, word)))

    def spec(
        self, word: str | None = None, *, synset: str | None = None, top: int = queries.SPEC_TOP
    ) -> "pd.DataFrame":
        """The `top` contexts (0 for all) of each sense of a word, or of one synset."""
        return self._answer(lambda session: queries.spec(session, word, synset, top))

    def neighbours(
        self, word: str, *, top: int = 0, contexts: int = queries.SHARED_CONTEXTS
    ) -> "pd.DataFrame":
        """The words used most like this one, with the shared contexts that count most."""
        return self._answer(
            lambda session: queries.neighbours(queries.likeliest(session, word), top, contexts)
        )

    def sketch(
        self,
        word: str,
        other: str | None = None,
        *,
        source: str | None = None,
        relation: str | None = None,
        top: int | None = None,
        slots: int = queries.SKETCH_SLOTS,
    ) -> "pd.DataFrame":
        """A word's collocates by relation, or what sets it apart from `other`. 0 lifts `top` or `slots`."""
        with self._using() as session:
            one, two = queries.word_pair(session, word, other)
            sql = queries.sketch(session, one, two, source=source, relation=relation, top=top, slots=slots)
            return session.execute(sql).df()

    def examples(
        self,
        word: str,
        collocate: str | None = None,
        *,
        source: str | None = None,
        top: int = queries.EXAMPLES_TOP,
    ) -> "pd.DataFrame":
        """The first `top` occurrences (0 for all) of a word, or those that are linked to `collocate`."""
        return self._answer(
            lambda session: queries.examples(session, word, collocate, source=source, top=top)
        )

    def close(self) -> None:
        if self._workbench:
            self._workbench.close()
        super().close()

    def _answer(self, query: Callable[[Session], str]) -> "pd.DataFrame":
        with self._using() as session:
            return session.execute(query(session)).df()

    @contextlib.contextmanager
    def _using_workbench(self) -> Iterator[Workbench]:
        """A session of the user's own, so that their tables and settings never reach the other methods."""
        with self._using() as session:
            self._workbench = self._workbench or Workbench(session.folder, session.resources)
            yield self._workbench
