"""`--parser spacy`: spaCy's trees, turned into triples by the SQL that reads CoNLL-U."""

import functools
import importlib.metadata
import importlib.util
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

from wodis.corpus.analysis import Analysis
from wodis.engine.session import Session
from wodis.errors import WodisError
from wodis.loading.staging import Stage

MODEL = "fr_core_news_md"
PARSED_AT_ONCE = 64
# The model learnt from straight apostrophes and plain spaces. One character for another keeps the offsets.
_AS_LEARNT = str.maketrans("’\xa0\u202f", "'  ")


@dataclass(frozen=True)
class SpacyAnalysis(Analysis):
    runs_python: ClassVar[bool] = True

    @property
    def characters_per_shard(self) -> int:
        return 500_000

    def prepare(self, session: Session) -> str:
        download = f"python -m spacy download {MODEL}"
        if not all(map(importlib.util.find_spec, ("spacy", "loky"))):
            raise WodisError(
                "--parser spacy is an extra. In the project's folder, run: "
                f"pip install '.[spacy]' && {download}"
            )
        if not importlib.util.find_spec(MODEL):
            raise WodisError(f"--parser spacy needs spaCy's French model. Run: {download}")
        return super().prepare(session) + importlib.metadata.version("spacy")

    def run(self, session: Session, documents: str) -> None:
        stage = Stage(session)
        stage.bindings["documents"] = documents
        stage.keep("document_passages")
        # Passages of like length make quicker batches.
        passages = stage.rows("select id, text from document_passages order by length(text), id")
        stage.insert_rows("conllu_words", None, _words(passages))
        statement = self._statement(self._bindings(documents) | stage.bindings)
        session.execute(f"create table analysed as {statement}")

    def _bindings(self, documents: str) -> dict[str, str]:
        return {"documents": documents, "tokens": "from conllu_tokens", "links": "from conllu_links"}


@functools.cache
def _model() -> Any:
    import spacy

    return spacy.load(MODEL, exclude=["ner"])


def _words(passages: list[tuple[Any, ...]]) -> Iterator[tuple[object, ...]]:
    """The rows of `conllu_words`."""
    texts = ((text.translate(_AS_LEARNT), passage) for passage, text in passages)
    for parsed, passage in _model().pipe(texts, as_tuples=True, batch_size=PARSED_AT_ONCE):
        for number, sentence in enumerate(parsed.sents, 1):
            for word in sentence:
                if not word.is_space:
                    head = 0 if word.head == word else word.head.i + 1
                    place = (passage, number, word.i + 1, word.idx + 1, word.idx + len(word))
                    yield *place, word.text, word.lemma_, word.pos_, str(word.morph), head, word.dep_
