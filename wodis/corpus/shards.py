"""Groups text into shards, and makes of each a job that writes its counts and its sentences."""

import contextlib
import hashlib
import uuid
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from wodis.corpus.analysis import Analysis
from wodis.corpus.documents import Document
from wodis.engine.quoting import literal, read_parquet
from wodis.engine.session import Session
from wodis.storage.change import write_table
from wodis.storage.files import flush

WORKING_FILE = "format parquet, compression zstd, compression_level 1, write_bloom_filter false"
SENTENCE_FILE = "format parquet, compression zstd, compression_level 3, write_bloom_filter false"


@contextlib.contextmanager
def appearing(file: Path) -> Iterator[Path]:
    """A draft that becomes `file` once whole. Two workers may be at the same job, so each has its own."""
    draft = file.with_name(f"{uuid.uuid4().hex}.draft")
    try:
        yield draft
        flush(draft)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


@dataclass(frozen=True)
class Shard:
    """Its files are named by its text, so those that an interrupted load left are known to be right."""

    stem: Path
    analysis: Analysis
    # These two only serve to show progress.
    file: str
    words: int

    @property
    def documents(self) -> Path:
        return self.stem.with_suffix(".documents")

    @property
    def counts(self) -> Path:
        return self.stem.with_suffix(".counts")

    @property
    def sentences(self) -> Path:
        return self.stem.with_suffix(".sentences")

    @property
    def is_done(self) -> bool:
        return self.counts.exists() and (self.sentences.exists() or not self.analysis.keeps_sentences)

    def __call__(self, session: Session) -> None:
        self.analysis.run(session, f"select * from {read_parquet(self.documents)}")
        if self.analysis.keeps_sentences:
            sentences = "select * from analysed where text is not null order by id, sentence"
            with appearing(self.sentences) as draft:
                write_table(session, "source_sentences", sentences, draft, SENTENCE_FILE)
        columns = "bucket, head, head_pos, relation, dependent, dependent_pos, freq"
        with appearing(self.counts) as draft:
            counts = f"select {columns} from analysed where freq is not null"
            session.execute(f"copy ({counts}) to {literal(draft)} ({WORKING_FILE})")


def shards(documents: Iterable[Document], analysis: Analysis, folder: Path) -> Iterator[Shard]:
    """Each shard in turn. One that is not done yet has its text written where a worker can read it."""
    for number, batch in enumerate(_batches(documents, analysis.characters_per_shard)):
        digest = hashlib.sha256()
        for document in batch:
            digest.update(f"{document.file}\0{document.line}\0{document.text}\0".encode())
        words = sum(document.text.count(" ") + document.text.count("\n") for document in batch)
        shard = Shard(folder / f"{number}-{digest.hexdigest()[:20]}", analysis, batch[-1].file, words)
        if not shard.is_done:
            _write_documents(batch, shard.documents)
        yield shard


def _batches(documents: Iterable[Document], size: int) -> Iterator[list[Document]]:
    batch, characters = [], 0
    for document in documents:
        batch.append(document)
        characters += len(document.text)
        if characters >= size:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch


def _write_documents(batch: list[Document], file: Path) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    columns = {"document": range(len(batch))} | dict(
        zip(Document._fields, zip(*batch, strict=True), strict=True)
    )
    with file.open("wb") as stream:
        pq.write_table(pa.table(columns), stream, use_dictionary=["file"], write_statistics=False)
