import json

import pytest

from tests.faults.folders import TOTAL, small_warehouse, snapshot
from wodis import Warehouse, WodisError, paths
from wodis.storage.manifest import read_manifest


@pytest.fixture
def warehouse(tmp_path):
    with Warehouse(small_warehouse(tmp_path / "w")) as opened:
        yield opened


def value_of(warehouse, name, *value, **change):
    return warehouse.settings(name, *value, **change)["value"].item()


def test_init_copies_what_was_asked_for(tmp_path):
    def kinds(content):
        return set(Warehouse.init(tmp_path / content, content).info()["kind"])

    everything = {source.kind for source in read_manifest(paths.STARTER).sources}
    assert kinds("starter") == everything
    assert kinds("lexicon") == everything - {"text", "triples"}
    assert kinds("nothing") - {"weights"} == {"tagger"}


@pytest.mark.parametrize("name", ["notes.txt", "tables/mine.parquet", "manifest.json", ".hidden"])
def test_init_never_writes_among_a_users_files(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    before = snapshot(tmp_path)
    with pytest.raises(WodisError, match="Choose"):
        Warehouse.init(tmp_path)
    with pytest.raises(WodisError, match="not an empty folder"):
        Warehouse.init(tmp_path / name)
    assert snapshot(tmp_path) == before


def test_init_refuses_a_warehouse(warehouse):
    with pytest.raises(WodisError, match="is a warehouse already"):
        Warehouse.init(warehouse.path)
    assert warehouse.sql(TOTAL).iat[0, 0] == 140


def test_info_lists_each_source(warehouse, cli):
    [row] = json.loads(cli("info", "-w", warehouse.path, "--format", "json").stdout)
    assert (row["source"], row["kind"], row["content"]) == ("tiny", "triples", "triples: 3")
    assert row["bytes"] == sum(file.stat().st_size for file in warehouse.path.glob("tables/*"))


def test_a_setting_is_kept_and_can_be_reset(warehouse):
    assert value_of(warehouse, "top_contexts", 50) == "50"
    assert value_of(Warehouse(warehouse.path), "top_contexts") == "50"
    assert value_of(warehouse, "top_contexts", reset=True) == "200"
    warehouse.settings("neighbours", "3")
    listed = warehouse.settings(reset=True)
    assert list(listed["value"]) == list(listed["default_value"])


def test_stop_words_take_effect_at_once(warehouse):
    def contexts():
        return set(warehouse.sql("select lemma from vocabulary where is_context")["lemma"])

    warehouse.settings("stopwords", add=["Manger", "plaider, être"])
    assert contexts() == {"cabinet", "avocat"}
    words = value_of(warehouse, "stopwords", remove="manger").split()
    assert contexts() == {"cabinet", "avocat", "manger"}
    assert words.count("être") == 1


@pytest.mark.parametrize(
    ("arguments", "change", "message"),
    [
        (["top_context", "5"], {}, "Did you mean top_contexts"),
        (["top_contexts", "-5"], {}, "whole number"),
        (["top_contexts"], {"add": "chat"}, "not a list of words"),
        (["top_contexts", "5"], {"reset": True}, "Give one of"),
        ([], {"add": "chat"}, "Name the setting"),
    ],
)
def test_a_bad_change_changes_nothing(warehouse, arguments, change, message):
    before = snapshot(warehouse.path)
    with pytest.raises(WodisError, match=message):
        warehouse.settings(*arguments, **change)
    assert snapshot(warehouse.path) == before


def test_the_starter_is_never_changed():
    with pytest.raises(WodisError, match="init DIR --with starter"):
        Warehouse().settings("top_contexts", 5)


def test_build_lists_the_derived_tables(warehouse):
    rows = warehouse.build().set_index("name")["rows"]
    assert (rows["words"], rows["word_pairs"]) == (4, 6)


def test_the_analyser_cannot_be_unloaded_and_a_weight_may_be_negative(cli, tmp_path):
    cli("init", folder := tmp_path / "w", "--with", "nothing")
    assert "part of the analyser" in cli("unload", "lefff", "-w", folder, fails=True).stderr
    assert "-0.5" in cli("settings", "weight_lexicons", "-0.5", "-w", folder).stdout


def test_a_misspelt_relation_is_refused_and_changes_nothing(warehouse):
    before = value_of(warehouse, "expansion_relations")
    with pytest.raises(WodisError, match=r"no relation 'hyperonym'.*hypernym"):
        warehouse.settings("expansion_relations", add=["hyperonym"])
    assert value_of(warehouse, "expansion_relations", add=["hyponym"]) == f"{before} hyponym"
