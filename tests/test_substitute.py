"""`substitute` as users reach it: the command, the Python API and the SQL macro."""

import csv
import io
import json

import pandas as pd
import pyarrow.parquet as pq
import pytest

from wodis import Warehouse, WodisError, substitution

SENTENCE = "La police a [arrêté] le suspect."
COLUMNS = ["id", "rank", "substitute", "inflected", "rewritten", "score", "origin", "informed"]
SENTENCES = [
    SENTENCE,
    "Elle porte une [belle] robe.",
    "Il n’y a pas de cible ici.",
    "Nous partirons [bientôt].",
    "L'[avocat] a dit : « c'est 100 % faux ; -- fin ».",
]


@pytest.fixture(scope="module")
def warehouse(isolated_cache):
    with Warehouse() as opened:
        yield opened


def test_the_default_answer_is_good_french(warehouse):
    answers = warehouse.substitute(SENTENCE)
    assert list(answers.columns) == COLUMNS
    assert list(answers["rank"]) == list(range(1, 11))
    assert answers.score.is_monotonic_decreasing
    assert "La police a appréhendé le suspect." in list(answers.rewritten[:3])


def test_the_sentence_picks_the_sense(warehouse):
    assert warehouse.substitute("Il a [arrêté] de fumer.").substitute[0] == "cesser"


@pytest.mark.parametrize("method", substitution.METHODS)
def test_a_batch_lone_sentences_and_the_macro_agree(warehouse, method):
    batch = warehouse.substitute(SENTENCES, method=method)
    assert list(batch.attrs["unanswered"]) == [3]
    for number in (1, 2, 4, 5):
        expected = batch[batch.id == number].assign(id=1).reset_index(drop=True)
        pd.testing.assert_frame_equal(warehouse.substitute(SENTENCES[number - 1], method=method), expected)
    by_macro = warehouse.sql(f"select * from substitute($1, method := '{method}')", [SENTENCES[-1]])
    pd.testing.assert_frame_equal(by_macro, expected)


def test_a_batch_in_several_parts_gives_the_same_rows(warehouse, monkeypatch):
    whole = warehouse.substitute(SENTENCES)
    monkeypatch.setattr(substitution, "SENTENCES_AT_ONCE", 2)
    pd.testing.assert_frame_equal(warehouse.substitute(SENTENCES), whole)


def test_one_thread_gives_the_same_rows(warehouse):
    pd.testing.assert_frame_equal(Warehouse(threads=1).substitute(SENTENCES), warehouse.substitute(SENTENCES))


def test_a_frame_keeps_its_ids_and_names_its_targets(warehouse):
    frame = pd.DataFrame(
        {"ID": ["b", "a"], "Sentence": ["Le chat dort.", SENTENCE], "target": ["chat", None]}
    )
    answers = warehouse.substitute(frame, top=1)
    assert list(zip(answers.id, answers.substitute, strict=True)) == [("b", "matou"), ("a", "appréhender")]


@pytest.mark.parametrize("method", substitution.METHODS)
def test_the_shares_of_an_explanation_sum_to_the_score(warehouse, method):
    parts = warehouse.substitute("Le Conseil a [arrêté] sa position.", method=method, explain=True)
    totals = parts.groupby("substitute").agg({"share": "sum", "score": "first"})
    assert len(totals) == 10
    assert list(totals.share) == pytest.approx(list(totals.score), abs=1e-3)
    assert "position" in set(parts.context)


@pytest.mark.parametrize(
    ("sentence", "options", "message"),
    [
        ("Il conduit une [voitrue].", {}, "Did you mean .*voiture"),
        ("Le chat voit un chat.", {"target": "chat"}, r"\[chat\]"),
        ("Le chat dort.", {}, "brackets"),
        ("", {}, "."),
        (SENTENCE, {"top": 0}, "from 1 up"),
        (SENTENCE, {"method": "bert"}, "blend or wodis"),
        (SENTENCE, {"method": "blend", "vectors": "count"}, "Only the method wodis"),
    ],
)
def test_a_refusal_names_the_fix_and_the_next_sentence_works(warehouse, sentence, options, message):
    with pytest.raises(WodisError, match=message):
        warehouse.substitute(sentence, **options)
    assert len(warehouse.substitute(SENTENCE)) == 10


def test_the_command_prints_a_table_and_sql_that_runs(cli):
    assert "La police a appréhendé le suspect." in cli("substitute", SENTENCE).stdout
    shown = cli("substitute", SENTENCE, "--show-sql").stdout
    assert cli("sql", "-", "-f", "csv", stdin=shown).stdout == cli("substitute", SENTENCE, "-f", "csv").stdout


def test_a_batch_goes_on_past_a_faulty_line_in_every_format(cli, tmp_path):
    def run(*options):
        return cli("substitute", "--input", "-", "--top", 2, *options, stdin="\n".join(SENTENCES))

    as_json = run("--format", "json")
    assert "Sentence 3:" in as_json.stderr
    rows = json.loads(as_json.stdout)
    assert [row["id"] for row in rows] == [1, 1, 2, 2, 4, 4, 5, 5]
    as_tsv = csv.DictReader(io.StringIO(run("--format", "tsv").stdout), delimiter="\t")
    assert [row["rewritten"] for row in as_tsv] == [row["rewritten"] for row in rows]
    run("--output", tmp_path / "answers.parquet")
    assert pq.read_table(tmp_path / "answers.parquet").to_pylist() == rows
    first_line = run("--format", "semdis").stdout.splitlines()[0]
    assert first_line == f"arrêter.v 1 :: {rows[0]['substitute']} ; {rows[1]['substitute']}"
