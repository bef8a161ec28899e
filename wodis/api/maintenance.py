"""Methods that make a warehouse and look after it."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Self

from wodis.api.base import WarehouseBase
from wodis.maintenance.build import build_all
from wodis.maintenance.info import info_query
from wodis.maintenance.settings import change_settings, settings_rows
from wodis.paths import PathLike
from wodis.storage.check import check_warehouse, findings_query
from wodis.storage.create import create_warehouse

if TYPE_CHECKING:
    import pandas as pd


def _listed(words: str | Sequence[str]) -> Sequence[str]:
    return [words] if isinstance(words, str) else words


class Maintenance(WarehouseBase):
    @classmethod
    def init(
        cls,
        path: PathLike,
        content: str = "lexicon",
        *,
        threads: int | None = None,
        memory: str | None = None,
    ) -> Self:
        """Make a warehouse in a new or empty folder, and open it. `content`: lexicon, starter or nothing."""
        create_warehouse(Path(path).expanduser(), content)
        return cls(path, threads=threads, memory=memory)

    def info(self) -> "pd.DataFrame":
        """One row per source, with its size, licence and input files."""
        with self._using() as session:
            return self._frame(info_query(session))

    def settings(
        self,
        name: str | None = None,
        value: str | float | Sequence[str] | None = None,
        *,
        add: str | Sequence[str] = (),
        remove: str | Sequence[str] = (),
        reset: bool = False,
    ) -> "pd.DataFrame":
        """The settings, or one of them, after any change asked for."""
        if value is not None:
            value = str(value) if isinstance(value, int | float) else " ".join(_listed(value))
        with self._using() as session:
            change_settings(session, name, value, _listed(add), _listed(remove), reset)
            return self._frame(settings_rows(name))

    def build(self) -> "pd.DataFrame":
        """Build every derived table now, and list them."""
        with self._using() as session:
            return self._frame(build_all(session))

    def check(self) -> "pd.DataFrame":
        """Verify and repair. One row per fault; where `repaired` is false, `remedy` says what to do."""
        with self._using() as session:
            return self._frame(findings_query(check_warehouse(session)))
