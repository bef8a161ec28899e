"""`tag`."""

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING

from wodis.api.base import WarehouseBase
from wodis.tagger.tagging import tagged_parts

if TYPE_CHECKING:
    import pandas as pd


class Tagging(WarehouseBase):
    def tag(self, text: str | Iterable[str] | os.PathLike[str]) -> "pd.DataFrame":
        """The analysis of a text, of several, or of the file at a `Path`: one row per token."""
        import pandas as pd

        if not isinstance(text, str | os.PathLike):
            text = "\n\n".join(text)
        with self._using() as session:
            return pd.concat(
                [session.execute(part).df() for part in tagged_parts(session, text)], ignore_index=True
            )
