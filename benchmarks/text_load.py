"""Times `load text` on a tenth of a corpus and on all of it, and projects the growth to larger corpora.

Usage: python -m benchmarks.text_load FOLDER [--spacy] [OPTIONS OF LOAD TEXT]
"""

import argparse
import contextlib
import itertools
import math
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from wodis.corpus.analysis import Analysis
from wodis.corpus.documents import read_documents
from wodis.engine.session import Session
from wodis.readers.files import gather
from wodis.storage.create import create_warehouse
from wodis.storage.manifest import read_manifest

PROJECTED_WORDS = (1_600_000_000, 30_000_000_000)
SPACY_SHARE = 200


@dataclass
class Run:
    words: float
    seconds: float
    cpu_seconds: float
    triples: float
    triple_bytes: float
    sentence_bytes: float
    working_bytes: float
    peak_bytes: float | None = None

    def row(self, label):
        peak = f"{self.peak_bytes / 1e9:.2f}" if self.peak_bytes else ""
        sizes = (
            f"{size / 1e6:,.0f}" for size in (self.triple_bytes, self.sentence_bytes, self.working_bytes)
        )
        times = (f"{self.seconds:,.1f}", f"{self.cpu_seconds:,.1f}", f"{self.words / self.seconds:,.0f}")
        return (
            "| "
            + " | ".join([label, f"{self.words:,.0f}", *times, peak, f"{self.triples:,.0f}", *sizes])
            + " |"
        )


def write_sample(corpus, one_in, file):
    """Every nth stretch of the corpus, so that samples have the same mix of sources. Returns its words."""
    words = 0
    with gather([corpus]) as files, file.open("w", encoding="utf-8") as sample:
        for document in itertools.islice(read_documents(files, None), 0, None, one_in):
            sample.write(document.text + "\n")
            words += len(document.text.split())
    return words


def staged_bytes(folder):
    sizes = {}
    for file in folder.glob("staging/*/*"):
        try:
            status = file.stat()
        except FileNotFoundError:
            continue
        sizes[status.st_ino] = status.st_size
    return sum(sizes.values())


def measure(text, words, folder, options):
    create_warehouse(folder, "lexicon")
    # The analyser's tables are built once a machine, so they are not timed.
    with contextlib.closing(Session(folder)) as session:
        Analysis().prepare(session)
    started, working = time.perf_counter(), 0
    process = subprocess.Popen([sys.executable, "-m", "wodis", "load", "text", text, "-w", folder, *options])
    while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
        working = max(working, staged_bytes(folder))
        time.sleep(0.1)
    seconds, (_, status, usage) = time.perf_counter() - started, ended
    if status:
        sys.exit("The load failed.")
    files = read_manifest(folder).sources[-1].files
    triples = [file for file in files if file.table == "source_triples"]
    return Run(
        words,
        seconds,
        usage.ru_utime + usage.ru_stime,
        sum(file.rows for file in triples),
        sum(file.bytes for file in triples),
        sum(file.bytes for file in files if file not in triples),
        working,
        usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024),
    )


def project(large, words, exponent):
    """Distinct triples follow Heaps' law; everything else is taken as proportional to the words."""
    scale = words / large.words
    growth = scale**exponent
    return Run(
        words,
        large.seconds * scale,
        large.cpu_seconds * scale,
        large.triples * growth,
        large.triple_bytes * growth,
        large.sentence_bytes * scale,
        large.working_bytes * scale,
    )


def spacy_words_per_second(text, words):
    """spaCy's default pipeline, less its NER, on every core. Loading the model is not counted."""
    import spacy

    model = spacy.load("fr_core_news_md", exclude=["ner"])
    lines = text.read_text(encoding="utf-8").splitlines()
    started = time.perf_counter()
    for _ in model.pipe(filter(None, lines), n_process=os.cpu_count(), batch_size=64):
        pass
    return words / (time.perf_counter() - started)


def main():
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--spacy", action="store_true", help="time spaCy too, on a sample")
    parser.add_argument("--one-in", type=int, default=1, help="take this share for the whole corpus")
    arguments, options = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as scratch:
        text, runs = Path(scratch, "sample.txt"), []
        for one_in in (10 * arguments.one_in, arguments.one_in):
            words = write_sample(arguments.corpus, one_in, text)
            runs.append(measure(text, words, Path(scratch, str(one_in)), options))
        small, large = runs
        exponent = math.log(large.triples / small.triples) / math.log(large.words / small.words)
        print(
            "| | Words | Seconds | CPU seconds | Words/s | Peak memory, GB | Distinct triples "
            "| Triples, MB | Sentences, MB | Peak working disk, MB |\n" + "|---" * 10 + "|"
        )
        print(small.row("Measured"), large.row("Measured"), sep="\n")
        for words in PROJECTED_WORDS:
            print(project(large, words, exponent).row("Projected"))
        print(f"\nDistinct triples grow as words^{exponent:.2f}.")
        if arguments.spacy:
            peer = spacy_words_per_second(
                text, write_sample(arguments.corpus, SPACY_SHARE * arguments.one_in, text)
            )
            ratio = large.words / large.seconds / peer
            print(f"spaCy: {peer:,.0f} words/s. `load text` is {ratio:.0f} times as fast.")


if __name__ == "__main__":
    main()
