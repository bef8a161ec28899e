import os
import shutil
import subprocess
import sys
import time

import pytest

from tests.faults.folders import TOTAL, small_warehouse
from tests.faults.processes import Command, Hold
from tests.tables import add_source
from wodis import paths
from wodis.engine import cache, spill
from wodis.engine.connection import Resources
from wodis.engine.session import Session


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("WODIS_CACHE", str(tmp_path / "cache"))
    return small_warehouse(tmp_path / "w")


def derived():
    return {file.name: file.stat().st_ino for file in paths.cache_folder().glob("tables/*.duckdb")}


def age(*files):
    long_ago = time.time() - 30 * 24 * 3600
    for file in files:
        os.utime(file, (long_ago, long_ago))


def test_an_upgrade_rebuilds_only_the_tables_whose_sql_changed(folder, tmp_path):
    assert Session(folder).rows(TOTAL) == [(140,)]
    before = derived()
    upgraded = shutil.copytree(paths.SQL, tmp_path / "sql")
    model = upgraded / "corpus" / "word_links.sql"
    header, body = model.read_text(encoding="utf-8").split("-- @stored\n")
    model.write_text(
        f"{header}-- @stored\nselect * replace (2 * freq as freq) from ({body})", encoding="utf-8"
    )
    command = Command("sql", TOTAL, "-w", folder, "-f", "tsv", constants={"wodis.paths.SQL": upgraded})
    assert command.finish().stdout.split()[-1] == "280"
    assert [name.split("-")[0] for name, _ in derived().items() - before.items()] == ["word_links"]


def test_two_first_uses_build_once(folder):
    hold = Hold("flush")
    first = Command("sql", TOTAL, "-w", folder, fault=hold)
    assert hold.reached.wait(60)
    [draft] = paths.cache_folder().glob("tables/words-*.draft")
    built = draft.stat().st_ino
    second = Command("sql", TOTAL, "-w", folder)
    second.wait_for_note("Waiting for another process")
    hold.released.set()
    assert first.finish().stdout.split()[-1] == second.finish().stdout.split()[-1] == "140"
    assert derived()[draft.with_suffix(".duckdb").name] == built


def test_a_waiting_first_use_takes_over_from_a_killed_one(folder):
    hold = Hold("flush")
    first = Command("sql", TOTAL, "-w", folder, fault=hold)
    assert hold.reached.wait(60)
    second = Command("sql", TOTAL, "-w", folder)
    second.wait_for_note("Waiting for another process")
    first.kill()
    assert second.finish().stdout.split()[-1] == "140"


def test_sweeping_keeps_what_a_warehouse_reads_and_what_was_used_lately(folder):
    session = Session(folder)
    session.rows(TOTAL)
    outdated = derived().keys()
    add_source(session, "more", source_triples=[("chat", "n", "et", "chien", "n", 1)])
    session.rows(TOTAL)
    current = derived().keys() - outdated
    assert len(derived()) == 2 * len(current)

    age(*paths.cache_folder().glob("tables/*"))
    cache.sweep()
    assert derived().keys() == current

    shutil.rmtree(folder)
    cache.sweep()
    assert list(paths.cache_folder().glob("*/*")) == []


def test_a_deleted_cache_is_built_again(folder):
    session = Session(folder)
    session.rows(TOTAL)
    session.close()
    shutil.rmtree(paths.cache_folder())
    assert Session(folder).rows(TOTAL) == [(140,)]


@pytest.mark.skipif(os.name != "posix", reason="elsewhere only old folders are removed")
def test_only_abandoned_spill_folders_are_removed(folder):
    with subprocess.Popen([sys.executable, "-c", ""]) as ended:
        pass
    live = spill.new_folder()
    dead = live.with_name(live.name.replace(f"-{os.getpid()}-", f"-{ended.pid}-"))
    elsewhere, forgotten = (live.with_name(f"spill-other-{ended.pid}-{name}") for name in "ab")
    for spilled in (live, dead, elsewhere, forgotten):
        spilled.mkdir(parents=True)
    age(forgotten)
    cache.sweep()
    assert set(paths.cache_folder().glob("spill-*")) == {live, elsewhere}


def test_a_query_can_spill_before_the_cache_exists(folder, tmp_path, monkeypatch):
    monkeypatch.setenv("WODIS_CACHE", str(tmp_path / "not" / "yet"))
    session = Session(folder, Resources(1, "20MB"))
    session.execute("create table big as select md5(range::varchar) as text from range(700_000)")
    assert list(paths.cache_folder().glob("spill-*/*"))
    session.close()
    assert not list(paths.cache_folder().glob("spill-*"))
