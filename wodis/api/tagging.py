"""`tag`."""

import os
from typing import TYPE_CHECKING

from wodis.api.base import WarehouseBase
from wodis.tagger.tagging import tagged_parts

if TYPE_CHECKING:
    import pandas as pd


class Tagging(WarehouseBase):
    def tag(self, text: str | os.PathLike[str]) -> "pd.DataFrame":
        """The analysis of a text, or of the file at a `Path`: one row per token."""
        import pandas as pd

        with self._using() as session:
            return pd.concat(
                [session.execute(part).df() for part in tagged_parts(session, text)], ignore_index=True
            )
