import csv
import gzip
import io
import itertools
import json
import textwrap
import unicodedata
from collections import Counter

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from tests.corpus.conftest import PARAGRAPHS, analysed, counts, random_lines, rows
from tests.faults.folders import content, leftovers
from wodis import WodisError
from wodis.corpus import merge, shards

TEXT = "\n".join(PARAGRAPHS) + "\n"
WRAPPED = "\n\n".join(textwrap.fill(paragraph, 40) for paragraph in PARAGRAPHS)


def as_csv(header, delimiter=","):
    stream = io.StringIO()
    csv.writer(stream, delimiter=delimiter).writerows([header, *enumerate(PARAGRAPHS)])
    return stream.getvalue().encode()


def as_parquet(**columns):
    stream = io.BytesIO()
    pq.write_table(pa.table(columns), stream)
    return stream.getvalue()


FORMS = {
    "plain.txt": TEXT.encode(),
    "packed.txt.gz": gzip.compress(b"\n" + TEXT.encode()),
    "wrapped.txt": WRAPPED.encode(),
    "windows.txt": WRAPPED.replace("\n", "\r\n").encode("cp1252"),
    "utf16.txt": TEXT.encode("utf-16"),
    "joined.txt": b"".join(f"{paragraph}\n".encode("utf-8-sig") for paragraph in PARAGRAPHS),
    "decomposed.txt": unicodedata.normalize("NFD", TEXT.strip()).encode(),
    "one-line": " ".join(PARAGRAPHS).encode(),
    "articles.jsonl": json.dumps({"id": 1, "title": "Le pont", "text": WRAPPED}).encode(),
    "articles.csv": as_csv(["id", "text"]),
    "excel.csv": b"Mon corpus;\r\n" + as_csv(["N", "TEXTE"], ";"),
    "nameless-table": as_csv(["n", "text"]),
    "articles.parquet": as_parquet(id=[1, 2, 3, 4, 5], text=[*PARAGRAPHS, None]),
}


def test_every_form_of_a_text_gives_the_same_sentences_and_counts(fresh, tmp_path):
    (folder := tmp_path / "texts").mkdir()
    for name, data in (FORMS | {"cover.jpg": b"\xff\xd8\0", ".DS_Store": b"\0", "blank.txt": b""}).items():
        (folder / name).write_bytes(data)
    warehouse = fresh()
    warehouse.load_text(folder)
    once = Counter(analysed(warehouse, PARAGRAPHS))
    assert len(once) > 10
    assert counts(warehouse) == {triple: len(FORMS) * count for triple, count in once.items()}
    texts = dict(rows(warehouse, "select file, string_agg(text, ' ') from source_sentences group by file"))
    assert texts == dict.fromkeys(FORMS, " ".join(PARAGRAPHS))


def test_a_sentence_keeps_its_line_its_words_and_its_links(fresh, tmp_path):
    (tmp_path / "a.txt").write_text(WRAPPED, encoding="utf-8")
    warehouse = fresh()
    warehouse.load_text(tmp_path / "a.txt")
    sentences = rows(warehouse, "select line, text, words, links from source_sentences")
    assert [(line, text[:10]) for line, text, *_ in sentences] == [
        (1, "Le vieux j"),
        (2, "Une barque"),
        (5, "La boulang"),
        (9, "Un avocat "),
        (13, "Il s’habil"),
    ]
    _, text, words, _ = sentences[1]
    assert {word["lemma"]: text[word["start"] - 1 : word["stop"]] for word in words}["descendre"] == "descend"
    _, text, words, _ = sentences[-1]
    places = [(word["lemma"], text[word["start"] - 1 : word["stop"]]) for word in words]
    assert places.count(("pomme de terre", "pomme de terre")) == 2
    assert ("se", "s’") in places
    traced = Counter(
        (head["lemma"], head["pos"], link["relation"], dependent["lemma"], dependent["pos"])
        for *_, words, links in sentences
        for link in links
        for head, dependent in [(words[link["head"] - 1], words[link["dependent"] - 1])]
    )
    assert traced == counts(warehouse)


@pytest.mark.parametrize("gathers", [False, True])
def test_shards_and_partitions_add_up(fresh, tmp_path, small_shards, monkeypatch, gathers):
    if gathers:
        for name, value in {"MOST_FILES": 2, "FILES_PER_GATHERING": 2, "ROWS_PER_FILE": 60}.items():
            monkeypatch.setattr(merge, name, value)
    lines = random_lines(100)
    (tmp_path / "a.txt").write_text("\n".join(lines), encoding="utf-8")
    warehouse = fresh()
    warehouse.load_text(tmp_path / "a.txt", sentences=not gathers)
    assert counts(warehouse) == Counter(analysed(warehouse, lines))
    assert rows(warehouse, "select line, text from source_sentences") == (
        [] if gathers else list(enumerate(lines, 1))
    )
    tables = Counter(file.table for file in content(warehouse.path)[0][-1].files)
    assert (tables["source_triples"] > 1) == gathers
    assert leftovers(warehouse.path) == set()


def test_a_window_counts_the_pairs_of_one_sentence(fresh, tmp_path):
    (tmp_path / "a.txt").write_text(TEXT, encoding="utf-8")
    warehouse = fresh()
    warehouse.load_text(tmp_path / "a.txt", window=3)
    words = analysed(
        warehouse, PARAGRAPHS, "select id, sentence, position, lemma, pos from tokens where pos != 'x'"
    )
    expected = Counter(
        (*min(one[3:], other[3:]), "fenêtre", *max(one[3:], other[3:]))
        for one, other in itertools.combinations(words, 2)
        if one[:2] == other[:2] and abs(one[2] - other[2]) <= 3
    )
    assert expected["pierre", "n", "fenêtre", "pont", "n"] == 1
    assert counts(warehouse) == expected


def test_an_interrupted_load_resumes_and_a_repeated_one_counts_once(
    fresh, tmp_path, small_shards, monkeypatch
):
    lines = random_lines(160)
    (tmp_path / "a.txt").write_text("\n".join(lines), encoding="utf-8")
    warehouse, run, finished = fresh(), shards.Shard.__call__, []

    def run_or_stop(shard, session):
        if stopping and len(finished) >= 2:
            raise KeyboardInterrupt
        run(shard, session)
        finished.append(shard.stem)

    monkeypatch.setattr(shards.Shard, "__call__", run_or_stop)
    stopping = True
    with pytest.raises(KeyboardInterrupt):
        warehouse.load_text(tmp_path / "a.txt")
    assert counts(warehouse) == {}
    stopping = False
    warehouse.load_text(tmp_path / "a.txt")
    warehouse.load_text(tmp_path / "a.txt", source="again")
    assert len(finished) == len(set(finished)) > 2
    assert counts(warehouse) == Counter(analysed(warehouse, lines))


def test_a_column_can_be_named(fresh, tmp_path):
    (tmp_path / "a.csv").write_bytes(as_csv(["text", "Réponse libre"]))
    warehouse = fresh()
    warehouse.load_text(tmp_path / "a.csv", column="Réponse libre")
    assert rows(warehouse, "select line, text from source_sentences")[-1] == (5, PARAGRAPHS[-1])


def test_text_with_no_word_or_no_space_loads(fresh, tmp_path):
    (tmp_path / "a.txt").write_text("1 2 3 ...\n" + "x" * 40_000)
    warehouse = fresh()
    warehouse.load_text(tmp_path / "a.txt")
    assert counts(warehouse) == {}


@pytest.mark.parametrize(
    ("name", "data", "options", "message"),
    [
        ("a.txt", b"", {}, "a.txt: it is empty"),
        ("a.txt", bytes(range(256)) * 9, {}, "a.txt.*binary"),
        ("a.txt.gz", gzip.compress(TEXT.encode())[:-20], {}, "truncated"),
        ("a.txt", b"# text = Oui\n1\tOui\toui\tINTJ\t_\t_\t0\troot\t_\t_\n", {}, "load conllu"),
        ("a.xml", b"<mediawiki><page>Bonjour</page></mediawiki>", {}, "markup"),
        ("a.csv", as_csv(["id", "avis"]), {}, "no column `text`.*--column"),
        ("a.parquet", as_parquet(avis=PARAGRAPHS), {}, "no column `text`, only 'avis'.*--column"),
        ("a.jsonl", b'{"text": ""}\n', {}, "no row of it holds any text"),
        ("a.jsonl", b'{"text": "Oui."}\n{"text": \n', {}, "a.jsonl, line 2"),
        ("a.txt", b"Oui.", {"window": 0}, "--window takes"),
        ("a.txt", b"Oui.", {"window": 2, "parser": "spacy"}, "needs no parser"),
        ("a.txt", b"Oui.", {"parser": "other"}, "--parser takes"),
    ],
)
def test_a_bad_input_is_refused_with_its_cause(fresh, tmp_path, name, data, options, message):
    (tmp_path / "good.txt").write_text(TEXT, encoding="utf-8")
    (tmp_path / name).write_bytes(data)
    warehouse = fresh()
    before = content(warehouse.path)
    with pytest.raises(WodisError, match=message):
        warehouse.load_text([tmp_path / "good.txt", tmp_path / name], **options)
    assert content(warehouse.path) == before
    assert leftovers(warehouse.path) == set()


def test_the_command_reads_stdin(fresh, cli):
    warehouse = fresh()
    result = cli("load", "text", "-", "--no-sentences", "--licence", "CC0", "-w", warehouse.path, stdin=TEXT)
    assert result.stdout == ""
    assert counts(warehouse) == Counter(analysed(warehouse, PARAGRAPHS))
    assert content(warehouse.path)[0][-1].licence == "CC0"
