"""`load text`: shards are analysed side by side, then their counts are merged into one source."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from wodis.corpus.analysis import Analysis
from wodis.corpus.cluster import cluster_workers
from wodis.corpus.documents import NOT_PICTURES, Document, read_documents
from wodis.corpus.merge import merge, row_count
from wodis.corpus.shards import Shard, shards
from wodis.corpus.workers import Workers, local_workers
from wodis.engine.session import Session
from wodis.errors import WodisError
from wodis.loading.sources import Addition, Label, adding
from wodis.paths import PathLike
from wodis.progress import note, paced

PARSERS = ("sql", "spacy")


def load_text(
    session: Session,
    paths: Sequence[PathLike],
    label: Label,
    *,
    column: str | None = None,
    window: int | None = None,
    parser: str = "sql",
    sentences: bool = True,
    cluster: str | None = None,
) -> None:
    analysis = _analysis(parser, window, sentences)
    # The same file may be loaded again for another kind of count, or for another column.
    contexts = f"window of {window}" if window else "triples"
    options = {"contexts": contexts, "parser": parser, "column": column or "text"}
    with adding(session, "text", paths, label, wanted=NOT_PICTURES, options=options) as addition:
        if addition.files:
            add_documents(addition, read_documents(addition.files, column), analysis, cluster)


def add_documents(
    addition: Addition, documents: Iterator[Document], analysis: Analysis, cluster: str | None
) -> None:
    session = addition.change.session
    job = hashlib.sha256(f"{addition.source.name} {analysis.prepare(session)}".encode()).hexdigest()
    folder = addition.change.resumable_folder(job[:16])
    try:
        with _workers(session, analysis, cluster, folder) as workers:
            done = _analyse(workers, shards(documents, analysis, folder))
            counts = merge(workers, [shard.counts for shard in done])
    finally:
        # Only finished work helps a rerun, so a file that is refused at once leaves nothing behind.
        for unread in folder.glob("*.documents"):
            unread.unlink(missing_ok=True)
    addition.count("distinct triples", _adopt(addition, "source_triples", counts))
    if analysis.keeps_sentences:
        kept = [shard.sentences for shard in done]
        addition.count("sentences", _adopt(addition, "source_sentences", kept))


def _analysis(parser: str, window: int | None, sentences: bool) -> Analysis:
    if parser not in PARSERS:
        raise WodisError(f"--parser takes {' or '.join(PARSERS)}, not {parser!r}.")
    if parser == "sql":
        return Analysis(window, sentences)
    if window is not None:
        raise WodisError(
            "--window counts neighbouring words, which needs no parser. Leave one of the two out."
        )
    from wodis.corpus.parsing import SpacyAnalysis

    return SpacyAnalysis(None, sentences)


def _workers(
    session: Session, analysis: Analysis, cluster: str | None, folder: Path
) -> AbstractContextManager[Workers]:
    if cluster is not None:
        return cluster_workers(session, cluster, folder)
    return local_workers(session, in_processes=analysis.runs_python)


def _analyse(workers: Workers, stream: Iterator[Shard]) -> list[Shard]:
    """Every shard, in order, once it is done."""
    seen: list[Shard] = []
    words = 0

    def unfinished() -> Iterator[Shard]:
        nonlocal words
        for shard in stream:
            seen.append(shard)
            if not shard.is_done:
                yield shard
                continue
            if not words:
                note("Resuming an interrupted load.")
            words += shard.words

    report = paced()
    for shard in workers.run(unfinished()):
        shard.documents.unlink(missing_ok=True)
        words += shard.words
        report(f"Analysed about {round(words, -2):,} words, now in {shard.file}")
    return seen


def _adopt(addition: Addition, table: str, files: list[Path]) -> int:
    sizes = {file: row_count(file) for file in files}
    addition.source.files += [
        addition.change.adopt_resumable(table, file, rows) for file, rows in sizes.items() if rows
    ]
    return sum(sizes.values())
