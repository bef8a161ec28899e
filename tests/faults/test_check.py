import os
import shutil

import pytest

from tests.faults.folders import TOTAL, flip_a_byte, leftovers, small_warehouse, snapshot
from wodis import Warehouse, WodisError, paths
from wodis.engine.session import Session
from wodis.storage import check
from wodis.storage.change import changing
from wodis.storage.manifest import InputFile

DAMAGE = {
    "missing": lambda file: file.unlink(),
    "truncated": lambda file: os.truncate(file, 100),
    "altered": lambda file: flip_a_byte(file, 50),
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A warehouse with a cache of its own, of which `check` need only build the corpus tables."""
    monkeypatch.setenv("WODIS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(check, "stored_models", lambda: ["words", "word_links"])
    return small_warehouse(tmp_path / "w")


def findings(folder):
    with Warehouse(folder) as warehouse:
        return list(warehouse.check().itertuples())


def only_table(folder):
    [file] = folder.glob("tables/*")
    return file


@pytest.mark.parametrize("problem", DAMAGE)
def test_names_the_source_to_load_again(folder, problem):
    with changing(Session(folder)) as change:
        change.manifest.sources[0].inputs.append(InputFile("mine.tsv", "0" * 64))
    assert findings(folder) == []
    DAMAGE[problem](only_table(folder))
    found = findings(folder)[0]
    assert (found.source, found.problem, found.repaired) == ("tiny", problem, False)
    assert "`wodis-sql unload tiny` and load mine.tsv again" in found.remedy


@pytest.mark.parametrize("problem", DAMAGE)
def test_restores_a_file_of_the_starter(folder, problem, tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "STARTER", shutil.copytree(folder, tmp_path / "starter"))
    DAMAGE[problem](only_table(folder))
    [found] = findings(folder)
    assert (found.problem, found.repaired) == (problem, True)
    assert findings(folder) == []
    assert Session(folder).rows(TOTAL) == [(140,)]


def test_a_damaged_starter_is_not_copied(folder, tmp_path, monkeypatch):
    flip_a_byte(only_table(folder), 50)
    monkeypatch.setattr(paths, "STARTER", shutil.copytree(folder, tmp_path / "starter"))
    [found] = findings(folder)
    assert not found.repaired
    assert "Install wodis-sql again" in found.remedy


def test_drops_what_may_come_from_an_altered_file(folder):
    findings(folder)
    flip_a_byte(only_table(folder), 50)
    findings(folder)
    assert not Session(folder).derived_file("words").exists()


@pytest.mark.parametrize(
    "damage",
    [
        DAMAGE["truncated"],
        lambda file: os.truncate(file, file.stat().st_size // 2),
        lambda file: flip_a_byte(file, 3 * 4096 + 20),
        lambda file: flip_a_byte(file, -1000),
    ],
)
def test_rebuilds_a_damaged_derived_table(folder, damage):
    findings(folder)
    damage(Session(folder).derived_file("word_links"))
    [found] = findings(folder)
    assert (found.problem, found.remedy) == ("damaged", "Rebuilt.")
    assert Session(folder).rows(TOTAL) == [(140,)]


def test_a_query_on_a_truncated_file_points_to_check(folder, cli):
    DAMAGE["truncated"](only_table(folder))
    with pytest.raises(WodisError, match="wodis-sql check"):
        Session(folder).rows(TOTAL)
    result = cli("check", "-w", folder, fails=True)
    assert only_table(folder).name in result.stdout


def test_removes_leftovers_but_not_the_users_files_or_resumable_work(folder):
    kept = ["notes.txt", "tables/mine.parquet", "staging/resume-x/shard.parquet"]
    left = ["manifest.json.draft", "staging/scratch/x", f"tables/source_triples-{'0' * 16}.parquet"]
    for name in kept + left:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    assert [found.problem for found in findings(folder)] == ["left over"] * 3
    assert leftovers(folder) == {*kept, "staging", "staging/resume-x"}


def test_leaves_a_running_writer_alone(folder):
    with changing(Session(folder)) as change:
        assert findings(folder) == []
        assert change.scratch.is_dir()


def test_writes_nothing_in_a_read_only_warehouse(folder, monkeypatch):
    (folder / "manifest.json.draft").touch()
    (folder / ".lock").unlink(missing_ok=True)
    # Permissions do not stop root, so the answer is given here and the folder is compared instead.
    monkeypatch.setattr(os, "access", lambda path, _mode: path != folder)
    before = snapshot(folder), folder.stat().st_mtime_ns
    assert findings(folder) == []
    assert Session(folder).rows(TOTAL) == [(140,)]
    with pytest.raises(WodisError, match="is read-only"):
        Warehouse(folder).settings("neighbours", 3)
    assert (snapshot(folder), folder.stat().st_mtime_ns) == before
