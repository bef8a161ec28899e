"""What is made of a shard's text: which analyser reads it, and what is counted and kept."""

import hashlib
from dataclasses import dataclass
from typing import ClassVar

from wodis.engine.compose import compose
from wodis.engine.fingerprints import Fingerprints
from wodis.engine.models import all_models, models_used_by
from wodis.engine.session import Session
from wodis.errors import WodisError

CHARACTERS_PER_SHARD = 4_000_000
WIDEST_WINDOW = 20


@dataclass(frozen=True)
class Analysis:
    """The analyser in `sql/`."""

    window: int | None = None
    keeps_sentences: bool = True
    # Python holds one core however many threads there are, so such jobs need processes.
    runs_python: ClassVar[bool] = False

    def __post_init__(self) -> None:
        if self.window is not None and not 1 <= self.window <= WIDEST_WINDOW:
            raise WodisError(f"--window takes a number of tokens from 1 to {WIDEST_WINDOW}.")

    @property
    def characters_per_shard(self) -> int:
        # A window gives more pairs than the grammar gives triples.
        return CHARACTERS_PER_SHARD // max(1, (self.window or 0) // 3)

    def words_in(self, text: bytes) -> int:
        """A rough count, to show progress."""
        return text.count(b" ")

    def prepare(self, session: Session) -> str:
        """Build what the jobs will read. Returns a name that changes whenever their results could."""
        statement = self._statement(self._bindings(all_models()["documents"].body))
        session.require(*models_used_by(statement))
        fingerprints = Fingerprints(session.manifest)
        ingredients = (self, statement, [fingerprints.of(name) for name in models_used_by(statement)])
        return hashlib.sha256(repr(ingredients).encode()).hexdigest()

    def run(self, session: Session, documents: str) -> None:
        """Fill the table `analysed` with the rows of `shard_counts` and of `shard_sentences`."""
        session.execute(f"create table analysed as {self._statement(self._bindings(documents))}")

    def _statement(self, bindings: dict[str, str]) -> str:
        # As one statement, the two results share one analysis of the text.
        sentences = " union all by name select * from shard_sentences" if self.keeps_sentences else ""
        return compose(f"select * from shard_counts{sentences}", bindings)

    def _bindings(self, documents: str) -> dict[str, str]:
        bindings = {"documents": documents, "passages": "select id, text from document_passages"}
        if self.window:
            bindings["links"] = "select * from window_links"
            bindings["window_distances"] = f"select range::integer + 1 as distance from range({self.window})"
        return bindings
