"""`substitute` as users reach it: the command, the Python API and the SQL macro."""

import csv
import io
import json
import os

import pandas as pd
import pyarrow.parquet as pq
import pytest

from tests.tables import add_source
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


@pytest.mark.parametrize(("name", "message"), [("in.csv", "also the input"), ("out.xlsx", "Write a .csv")])
def test_an_output_that_would_lose_data_or_mislead_is_refused(cli, tmp_path, name, message):
    (file := tmp_path / "in.csv").write_text(f"sentence\n{SENTENCE}\n", encoding="utf-8")
    assert message in cli("substitute", "--input", file, "--output", tmp_path / name, fails=True).stderr
    assert [path.read_text(encoding="utf-8") for path in tmp_path.iterdir()] == [f"sentence\n{SENTENCE}\n"]


def test_a_file_given_as_the_sentence_points_to_input(cli):
    assert "--input phrases.txt" in cli("substitute", "phrases.txt", fails=True).stderr


def test_a_pronoun_before_the_target_is_its_object(warehouse):
    assert "intervenir" not in list(warehouse.substitute("Il l’a [aidée] hier.").substitute[:3])
    assert "précipiter" in list(warehouse.substitute("Je me [dépêche] pour attraper le bus.").substitute)


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Vingt et un [jours] ont passé.", "Vingt et une journées ont passé."),
        ("Elle a [téléphoné] hier.", "Elle a passé un coup de fil hier."),
    ],
)
def test_rewrites_of_real_answers(warehouse, sentence, expected):
    assert expected in list(warehouse.substitute(sentence).rewritten)


def test_a_name_that_opens_the_sentence_is_no_common_noun(warehouse):
    with pytest.raises(WodisError, match=r"Paris\.np"):
        warehouse.substitute("[Paris] est belle.")


def test_few_sentences_read_stored_profiles_but_build_none(tiny):
    session = tiny(content="lexicon", source_triples=[("lire", "v", "objet", "ouvrage", "n", 7)])
    method, sentence = substitution.Method("wodis"), "Il lit un [livre]."
    attached = "select count(*) from duckdb_databases() where database_name = 'stored_wordnet_profiles'"

    def answers():
        """The rows of a lone sentence and of a batch, each with whether it read the profiles."""
        session.forget()
        yield substitution.one_sentence(session, method, sentence, None, None).fetchall()
        yield session.rows(attached)[0][0]
        session.forget()
        list(substitution.Batch(session, method, [substitution.Item(1, sentence)]).parts())
        yield session.rows("select * from answered")
        yield session.rows(attached)[0][0]

    if session.is_built("wordnet_profiles"):
        session.derived_file("wordnet_profiles").unlink()
    rows, *others = answers()
    assert (rows[0][2], others) == ("ouvrage", [0, rows, 0])
    session.require("wordnet_profiles")
    assert list(answers()) == [rows, 1, rows, 1]
    add_source(session, "more", source_triples=[("lire", "v", "objet", "volume", "n", 2)])
    assert not session.is_built("wordnet_profiles")


@pytest.mark.skipif(os.name != "posix", reason="closes a descriptor in the child")
@pytest.mark.parametrize("descriptor", [0, 1, 2])
def test_a_closed_standard_stream_is_an_empty_one(cli, descriptor):
    given = {"stdin": SENTENCE, "fails": descriptor == 0, "preexec_fn": lambda: os.close(descriptor)}
    result = cli("substitute", "--input", "-", "--format", "jsonl", "--top", "1", **given)
    assert len(result.stdout.splitlines()) == (descriptor == 2)
    assert ("it is empty" in result.stderr) == (descriptor == 0)
