"""Groups text into shards, and makes of each a job that writes its counts and its sentences."""

import contextlib
import hashlib
import uuid
from collections.abc import Iterable, Iterator, Sequence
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
# A passage takes as much memory as this many characters, which matters in a word list.
COST_OF_A_LINE = 12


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
        files, lines, are_rows, texts = zip(*batch, strict=True)
        encoded = [text.encode() for text in texts]
        whole = b"\0".join(encoded)
        digest = hashlib.sha256(repr((files, lines)).encode() + whole).hexdigest()
        shard = Shard(folder / f"{number}-{digest[:20]}", analysis, files[-1], analysis.words_in(whole))
        if not shard.is_done:
            _write_documents(shard.documents, file=files, line=lines, is_row=are_rows, text=encoded)
        yield shard


def _batches(documents: Iterable[Document], size: int) -> Iterator[list[Document]]:
    batch, characters = [], 0
    for document in documents:
        batch.append(document)
        characters += len(document.text) + COST_OF_A_LINE * (1 + document.text.count("\n"))
        if characters >= size:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch


def _write_documents(path: Path, text: list[bytes], **places: Sequence[object]) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    table = pa.table({"document": range(len(text)), **places, "text": pa.array(text, pa.string())})
    # One process feeds every worker, so it spends no time on packing what is read once.
    with path.open("wb") as stream:
        pq.write_table(table, stream, compression="none", use_dictionary=False, write_statistics=False)
