"""Times every interface on the starter, beside the peers in the same run.

Usage: python -m benchmarks.speed DATA [PART...]
DATA holds the folders treebanks/ (*.conllu.gz), text/ and semdis/. The part `batch` needs torch and
transformers; `text` needs spaCy and its French model.
"""

import argparse
import compileall
import contextlib
import socket
import statistics
import subprocess
import sys
import time
import urllib.error
import urllib.parse
import urllib.request
from pathlib import Path
from tempfile import TemporaryDirectory

import wodis
from benchmarks.growth import growth
from benchmarks.scipy_wodis import SparseWodis
from benchmarks.timing import apart, command, latencies, process, row, seconds, spread
from benchmarks.treebank_sentences import bracketed
from benchmarks.views import view_queries
from wodis import Warehouse, WodisError
from wodis.engine.compose import compose
from wodis.engine.session import Session
from wodis.substitution import Method, item_rows, read_batch

BARE = "import duckdb, typer; duckdb.sql('select 1').fetchall()"
SENTENCE = "Elle a [trouvé] une solution simple."


def sentence_file(data, scratch, count):
    file = scratch / f"{count}.txt"
    with file.open("w", encoding="utf-8") as lines:
        lines.writelines(f"{sentence}\n" for sentence in bracketed(data / "treebanks", count))
    return file


def build(data, scratch):
    for label, arguments in {"First `substitute`": ["substitute", SENTENCE], "`build`": ["build"]}.items():
        with TemporaryDirectory() as cache:
            row(label, "{:.0f} s, {:.1f} GB".format(*command(*arguments, cache=cache)))


def commands(data, scratch):
    semdis = data / "semdis"
    runs = {
        "substitute": [SENTENCE],
        "substitute --method wodis": [SENTENCE],
        "substitute --explain": [SENTENCE],
        "tag": ["Elle a trouvé une solution simple."],
        "senses": ["maison"],
        "spec": ["maison"],
        "neighbours": ["maison"],
        "sketch": ["maison"],
        "sql": ["select * from cooccurrences where lemma = 'maison'"],
        "views": [],
        "info": [],
        "settings": [],
        "evaluate": [semdis / "sentences.xml", semdis / "gold.txt"],
    }
    for name, arguments in runs.items():
        pairs = [(command(*name.split(), *arguments), process("-c", BARE)) for _ in range(11)]
        ours, bare = (statistics.median(run.seconds for run in side) for side in zip(*pairs, strict=True))
        row(f"`{name}`", f"{ours:.2f} s", f"{ours / bare:.1f} times the bare {bare:.2f} s")
    copy = ["--warehouse", scratch / "copy"]
    once = {"init": [copy[1], "--with", "starter"], "check": copy, "export": [scratch / "export.duckdb"]}
    once |= {"fit": [semdis / "sentences.xml", semdis / "gold.txt", *copy], "unload": ["corpus", *copy]}
    for name, arguments in once.items():
        row(f"`{name}`", f"{command(name, *arguments).seconds:.1f} s")


def neural_rate(data):
    from benchmarks.masked_model import MaskedModel

    return 300 / seconds(MaskedModel().fillers, list(bracketed(data / "treebanks", 300)))


def batch(data, scratch):
    peer = apart(neural_rate, data)
    row("XLM-RoBERTa, loaded already", f"{peer:.1f} sentences/s")
    for count in (100, 10_000, 1_000_000):
        file = sentence_file(data, scratch, count)
        run = command("substitute", "--input", file, "--output", scratch / "answers.csv")
        rate = count / run.seconds
        row(
            f"{count:,} sentences",
            f"{rate:,.0f}/s, {run.gigabytes:.1f} GB",
            f"{rate / peer:.0f} times the peer",
        )


def paper(data, scratch):
    """Both sides get analysed sentences, and start from the stored counts."""
    session = Session()
    session.execute(
        f"create temp table batch as {item_rows(list(read_batch(sentence_file(data, scratch, 10_000))))}"
    )
    analysed = {}
    for model in ("query_targets", "query_tokens"):
        query = compose(f"select * from {model}", {"requests": "select * from batch"})
        session.execute(f"create temp table given_{model} as {query}")
        analysed[model] = f"select * from given_{model}"
    listed = session.rows("""select id, (targets.lemma, targets.pos), list((tokens.lemma, tokens.pos))
        from given_query_targets as targets join given_query_tokens as tokens using (id)
        where not is_target group by all""")
    answers = {}
    peer = seconds(lambda: answers.update(SparseWodis(session).answer(listed)))
    row("SciPy", f"{peer:.1f} s")
    first = "select id, substitute from ranking where rank = 1"
    for label, is_stored in (("SQL", False), ("SQL, with the stored profiles of large batches", True)):
        bindings = Method("wodis").bindings(with_profiles=is_stored) | analysed
        ours = min(seconds(session.arrow, compose("select * from ranking", bindings)) for _ in range(2))
        same = sum(answers.get(id_, [None])[0] == word for id_, word in session.rows(first, bind=bindings))
        row(
            label,
            f"{ours:.1f} s",
            f"{peer / ours:.1f} times SciPy; same first answer on {same} of {len(answers)}",
        )


@contextlib.contextmanager
def server():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def get(path, **query):
        with contextlib.suppress(urllib.error.HTTPError):
            urllib.request.urlopen(f"http://127.0.0.1:{port}{path}?{urllib.parse.urlencode(query)}").read()

    arguments = [sys.executable, "-m", "wodis", "serve", "--port", str(port)]
    with subprocess.Popen(arguments, stderr=subprocess.DEVNULL) as child:
        try:
            while child.poll() is None:
                with contextlib.suppress(urllib.error.URLError):
                    get("/style.css")
                    break
                time.sleep(0.2)
            yield get
        finally:
            child.terminate()


def warm(data, scratch):
    sentences = list(bracketed(data / "treebanks", 302))
    words = [sentence.partition("[")[2].partition("]")[0] for sentence in sentences[:42]]
    warehouse = Warehouse()

    def substitute(sentence, method=None):
        with contextlib.suppress(WodisError):
            warehouse.substitute(sentence, method=method)

    def tail(times):
        return (
            f"median {statistics.median(times):.0f} ms, p99 {statistics.quantiles(times, n=100)[-1]:.0f} ms"
        )

    # The machine's own speed drifts, and these aims are absolute.
    row("The bare process", f"{statistics.median(process('-c', BARE).seconds for _ in range(11)):.2f} s")
    row("Python `substitute`", tail(latencies(substitute, sentences)))
    row("Python, `method='wodis'`", spread(latencies(lambda s: substitute(s, "wodis"), sentences[:42])))
    macro = "select * from substitute($1)"
    row("SQL `substitute(...)`", spread(latencies(lambda s: warehouse.sql(macro, [s]), [SENTENCE] * 12)))
    with server() as get:
        row(
            "HTTP `/api/substitute`", tail(latencies(lambda s: get("/api/substitute", sentence=s), sentences))
        )
        row("Sentence page", spread(latencies(lambda s: get("/", sentence=s), sentences[:42])))
        row("Word page", spread(latencies(lambda word: get("/word", word=word), words)))


def views(data, scratch):
    session = Session()
    for name, queries in view_queries(session).items():
        row(f"`{name}`", spread(latencies(session.arrow, queries)))


def text(data, scratch):
    subprocess.run([sys.executable, "-m", "benchmarks.text_load", data / "text", "--spacy"], check=True)


PARTS = {part.__name__: part for part in (build, commands, batch, paper, warm, views, growth, text)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; default: all")
    given = parser.parse_args()
    # An installed package has its bytecode, as the peers do.
    compileall.compile_dir(Path(wodis.__file__).parent, quiet=1)
    command("build")
    for name in given.parts or PARTS:
        print(f"\n{name}", flush=True)
        with TemporaryDirectory() as scratch:
            apart(PARTS[name], given.data, Path(scratch))


if __name__ == "__main__":
    main()
