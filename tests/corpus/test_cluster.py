"""A real scheduler and two workers, each a process of its own, on loopback."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.conftest import ROOT
from tests.corpus.conftest import counts, random_lines, rows
from tests.faults.folders import leftovers
from wodis import WodisError

distributed = pytest.importorskip("distributed")


@pytest.fixture
def cluster(tmp_path):
    """The scheduler's file, and each worker's process under its name."""
    file = tmp_path / "scheduler.json"

    def start(*arguments):
        common = ["--scheduler-file", file, "--host", "127.0.0.1", "--no-dashboard"]
        command = [sys.executable, "-m", "dask", *arguments, *common, "--dashboard-address", "127.0.0.1:0"]
        return subprocess.Popen(command, env=os.environ | {"PYTHONPATH": str(ROOT)}, cwd=tmp_path)

    scheduler = start("scheduler", "--port", "0")
    workers = {name: start("worker", "--name", name, "--nthreads", "1", "--no-nanny") for name in "ab"}
    yield file, workers
    for process in (*workers.values(), scheduler):
        process.kill()
        process.wait()


def test_a_worker_killed_in_mid_load_changes_no_count(fresh, tmp_path, small_shards, cluster):
    file, workers = cluster
    (tmp_path / "a.txt").write_text("\n".join(random_lines(140)), encoding="utf-8")
    local, remote = fresh(), fresh()
    local.load_text(tmp_path / "a.txt")

    with distributed.Client(scheduler_file=file) as client, ThreadPoolExecutor(1) as background:
        client.wait_for_workers(2, timeout=120)
        load = background.submit(remote.load_text, tmp_path / "a.txt", cluster=client.scheduler.address)
        victim = next(a for a, worker in client.scheduler_info()["workers"].items() if worker["name"] == "a")
        while not (list(remote.path.glob("staging/*/*.counts")) and client.processing()[victim]):
            assert not load.done(), load.exception()
            time.sleep(0.01)
        workers["a"].kill()
        load.result(timeout=240)
        assert len(client.nthreads()) == 1

    assert counts(local).total() > 200
    assert counts(remote) == counts(local)
    assert rows(remote, "from source_sentences") == rows(local, "from source_sentences")
    assert leftovers(remote.path) == set()


def test_a_malformed_address_is_refused_at_once(fresh, tmp_path):
    (tmp_path / "a.txt").write_text("Le chat dort.")
    with pytest.raises(WodisError, match=r"No Dask scheduler answers.*missing port"):
        fresh().load_text(tmp_path / "a.txt", cluster="127.0.0.1")


def test_without_dask_the_error_says_how_to_install_it(fresh, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    (tmp_path / "a.txt").write_text("Le chat dort.")
    with pytest.raises(WodisError, match=r"pip install '\.\[cluster\]'"):
        fresh().load_text(tmp_path / "a.txt", cluster="127.0.0.1")
