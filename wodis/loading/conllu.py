"""`load conllu`. Parsed text goes shard by shard, as raw text does, with its own trees for an analysis."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from wodis.corpus.analysis import Analysis
from wodis.corpus.documents import Document
from wodis.corpus.load import add_documents
from wodis.engine.session import Session
from wodis.loading.sources import Label, adding
from wodis.loading.staging import Stage
from wodis.paths import PathLike
from wodis.readers.conllu import Sentence, parse_sentences, sentence_blocks
from wodis.readers.files import Input

# A treebank's folder also holds its raw text, statistics and logs.
_TREEBANK_FILES = r"\.(conll[ux]?(\.txt)?|conllup|cupt)$"
_WORD = re.compile(r"^ *\d+\t[^\t\n]*\t(_\t)?", re.MULTILINE)
_TREES = {
    "tokens": "select * from conllu_tokens",
    "links": "select * from conllu_links",
    "document_passages": "select *, null::bigint[] as line_ends from conllu_sentences",
}


def load_conllu(
    session: Session,
    paths: Sequence[PathLike],
    label: Label,
    *,
    sentences: bool = True,
    cluster: str | None = None,
) -> None:
    with adding(session, "conllu", paths, label, wanted=_TREEBANK_FILES) as addition:
        if not addition.files:
            return
        tally: Counter[str] = Counter()
        add_documents(addition, _documents(addition.files, tally), TreeAnalysis(None, sentences), cluster)
        addition.count("words with no lemma, counted under their form", tally["_\t"])


def _documents(files: list[Input], tally: Counter[str]) -> Iterator[Document]:
    for file in files:
        words_before = tally.total()
        for line, block in sentence_blocks(file):
            tally.update(_WORD.findall(block))
            yield Document(file.short_name, line, False, block)
        if tally.total() == words_before:
            raise file.error(
                None, "it has no sentence. CoNLL-U has a word a line, in 10 columns split by tabs."
            )


def stage_trees(session: Session, sentences: Iterable[tuple[str, Sentence]]) -> dict[str, str]:
    """Store sentences, each with its file's name. Returns the bindings under which `sql/load/` reads them."""
    passages = []

    def words() -> Iterator[tuple[object, ...]]:
        for number, (file, sentence) in enumerate(sentences, 1):
            passages.append((number, file, sentence.line, sentence.text))
            yield from ((number, 1, *word) for word in sentence.words)

    stage = Stage(session)
    stage.insert_rows("conllu_words", None, words())
    stage.insert_rows("conllu_sentences", None, passages)
    return stage.bindings


@dataclass(frozen=True)
class TreeAnalysis(Analysis):
    @property
    def characters_per_shard(self) -> int:
        return 12_000_000  # About 200,000 words.

    def words_in(self, text: bytes) -> int:
        return text.count(b"\t") // 9

    def run(self, session: Session, documents: str) -> None:
        blocks = session.rows(f"select file, line, text from ({documents}) order by document")
        staged = stage_trees(
            session, ((block[0], found) for block in blocks for found in parse_sentences(*block))
        )
        session.execute(f"create table analysed as {self._statement(staged | _TREES)}")

    def _bindings(self, documents: str) -> dict[str, str]:
        return _TREES
