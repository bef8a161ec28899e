"""Several processes on one warehouse, and one warehouse in several places."""

import json
import re
import shutil
import urllib.request

import pytest

from tests.faults.folders import TOTAL, content, leftovers, small_warehouse
from tests.faults.processes import Command, Hold
from wodis import Warehouse, WodisError
from wodis.engine.session import Session
from wodis.storage import change


@pytest.fixture
def folder(tmp_path):
    return small_warehouse(tmp_path / "w")


def load(folder, name, freq, **options):
    file = folder.with_name(f"{name}.tsv")
    file.write_text(
        f"head\thead_pos\trelation\tdependent\tdependent_pos\tfreq\n{name}\tv\tobjet\tavocat\tn\t{freq}\n"
    )
    return Command("load", "triples", file, "-w", folder, **options)


def load_held_before_commit(folder, name, freq):
    hold = Hold("write_manifest")
    command = load(folder, name, freq, fault=hold)
    assert hold.reached.wait(60)
    return command, hold.released.set


@pytest.mark.parametrize(("second", "freq", "total"), [("payer", 20, 1160), ("voir", 1000, 1140)])
def test_two_writers_take_turns_and_count_a_file_once(folder, second, freq, total):
    first, release = load_held_before_commit(folder, "voir", 1000)
    waiting = load(folder, second, freq)
    waiting.wait_for_note("Waiting for another process")
    release()
    first.finish()
    waiting.finish()
    assert Session(folder).rows(TOTAL) == [(total,)]
    assert leftovers(folder) == set()


def test_a_waiting_writer_takes_over_from_a_killed_one(folder):
    first, _ = load_held_before_commit(folder, "voir", 1000)
    waiting = load(folder, "payer", 20)
    waiting.wait_for_note("Waiting for another process")
    first.kill()
    waiting.finish()
    assert Session(folder).rows(TOTAL) == [(160,)]
    assert leftovers(folder) == set()


def test_a_reader_sees_the_old_rows_during_a_load_and_the_new_after(folder):
    reader = Session(folder)
    assert reader.rows(TOTAL) == [(140,)]
    writer, release = load_held_before_commit(folder, "voir", 1000)
    assert reader.rows(TOTAL) == Session(folder).rows(TOTAL) == [(140,)]
    release()
    writer.finish()
    assert reader.rows(TOTAL) == [(1140,)]


def test_an_unloaded_file_stays_for_a_running_query_and_goes_later(folder, monkeypatch):
    reader = Session(folder)
    reader.require("source_triples")
    [file] = folder.glob("tables/*")
    Warehouse(folder).unload("tiny")
    # Past the session, as a query does that started before the change.
    assert reader.connection.execute("select sum(freq) from source_triples").fetchall() == [(140,)]
    assert reader.rows(TOTAL) == [(None,)]
    monkeypatch.setattr(change, "SECONDS_RETIRED", 0)
    Warehouse(folder).settings("neighbours", 3)
    assert not file.exists()


def test_serve_answers_during_a_load_and_follows_it(folder):
    pytest.importorskip("uvicorn")
    server = Command("serve", "--port", 0, "-w", folder)
    try:
        address = re.search(r"http://\S+", server.wait_for_note("Ctrl-C"))[0]
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

        def collocates():
            with direct.open(f"{address}api/sketch?word=avocat.n", timeout=60) as response:
                return {row["collocate"] for row in json.load(response)}

        writer, release = load_held_before_commit(folder, "voir", 1000)
        before = collocates()
        release()
        writer.finish()
        assert "cabinet" in before
        assert collocates() - before == {"voir"}
    finally:
        server.kill()


@pytest.mark.parametrize("name", ["moved", "l'été, [1] a=b *"])
def test_a_moved_warehouse_works(folder, name):
    assert Session(folder).rows(TOTAL) == [(140,)]
    moved = folder.rename(folder.with_name(name))
    load(moved, "voir", 1000).finish()
    assert Session(moved).rows(TOTAL) == [(1140,)]


def test_a_copy_made_during_a_load_is_whole_and_independent(folder):
    writer, release = load_held_before_commit(folder, "voir", 1000)
    copy = shutil.copytree(folder, folder.with_name("copy"))
    load(copy, "payer", 20).finish()
    release()
    writer.finish()
    assert [source.name for source in content(copy)[0]] == ["tiny", "payer"]
    assert leftovers(copy) == set()
    assert (Session(folder).rows(TOTAL), Session(copy).rows(TOTAL)) == ([(1140,)], [(160,)])


def test_a_newer_format_is_refused(folder):
    manifest = folder / "manifest.json"
    manifest.write_text('{"format": 2, "layout": "unknown"}')
    with pytest.raises(WodisError, match=r"has format 2.*Upgrade wodis-sql"):
        Warehouse(folder)


@pytest.mark.parametrize("text", ["", "[]", '{"format": 1}', '{"format": 1, "sources": [{"name": "a"'])
def test_a_damaged_manifest_is_named(folder, text):
    (folder / "manifest.json").write_text(text)
    with pytest.raises(WodisError, match=r"manifest\.json is damaged"):
        Warehouse(folder)


def test_a_manifest_cannot_name_a_file_outside_its_folder(folder):
    manifest = folder / "manifest.json"
    manifest.write_text(manifest.read_text().replace("source_triples", "../../source_triples"))
    with pytest.raises(WodisError, match="invalid name"):
        Warehouse(folder)
