"""Every release opens the stored warehouses of earlier formats. Their files are never written again."""

import shutil
from pathlib import Path

import pytest

from wodis import Warehouse
from wodis.engine.models import all_models
from wodis.engine.session import Session


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(Path(__file__).with_name("format-1"), tmp_path / "w")


def test_format_1_gives_its_answers(folder):
    rows = Session(folder).rows
    assert rows("select head, relation, freq, source from triples where dependent = 'juge'") == [
        ("regarder", "sujet", 2, "fable")
    ]
    assert rows("select text_before, keyword, file, line from examples('plaider')") == [
        ("Un avocat célèbre ", "plaide", "fable.txt", 2)
    ]
    assert ("rivière",) in rows("select lemma from synset_words where synset = '09411430-n'")
    assert rows("select distinct form from forms where lemma = 'fleuve' and number = 'p'") == [("fleuves",)]
    assert rows("select value from settings where name = 'neighbours'") == [("5",)]


def test_format_1_has_the_columns_that_this_release_reads(folder):
    session = Session(folder)
    for table in {file.table for file in session.manifest.files}:
        stored = session.rows(f"describe select * exclude (source) from {table}")
        assert stored == session.rows(f"describe {all_models()[table].body}"), table


def test_format_1_is_sound_and_can_be_changed(folder):
    with Warehouse(folder) as warehouse:
        assert warehouse.check().empty
        warehouse.unload("fable")
        assert warehouse.sql("from triples").empty
