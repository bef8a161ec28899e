"""`wodis-sql tag` and `Warehouse.tag`."""

import json

import pytest

from wodis import Warehouse
from wodis.errors import WodisError
from wodis.tagger import tagging


def test_command_reads_stdin_and_joins_wrapped_lines(cli):
    result = cli("tag", "--input", "-", "--format", "json", stdin="Il dort. Le juge\nécoute.\n")
    shown = [
        [row[name] for name in ("sentence", "position", "form", "lemma", "pos", "head")]
        for row in json.loads(result.stdout)
    ]
    assert shown[3:6] == [
        [2, 1, "Le", "le", "x", None],
        [2, 2, "juge", "juge", "n", 3],
        [2, 3, "écoute", "écouter", "v", None],
    ]


def test_command_wants_one_text(cli):
    assert "Give a text in quotes" in cli("tag", fails=True).stderr


def test_sentences_are_numbered_across_the_parts_of_a_file(tmp_path, monkeypatch):
    monkeypatch.setattr(tagging, "STRETCHES_AT_ONCE", 1)
    file = tmp_path / "texte.txt"
    file.write_bytes("Le bœuf d’Anne dort.\r\n".encode("cp1252") * 2000)
    frame = Warehouse().tag(file)
    assert list(frame.columns[:5]) == ["sentence", "position", "form", "lemma", "pos"]
    assert frame[frame.lemma == "bœuf"].sentence.tolist() == list(range(1, 2001))


def test_no_text_is_an_error():
    with pytest.raises(WodisError, match="no text"):
        Warehouse().tag(" ")


def test_shown_sql_gives_the_same_rows(starter):
    [query] = tagging.tagged_parts(starter, "Il l'a dit.", as_sql=True)
    assert [row[3] for row in starter.rows(query)] == ["il", "le", "avoir", "dire", "."]
