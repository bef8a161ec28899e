import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.tables import make_warehouse
from wodis.engine.session import Session

ROOT = Path(__file__).resolve().parents[1]


@pytest.fixture(scope="session", autouse=True)
def isolated_cache(tmp_path_factory):
    """One cache for the whole run, away from the user's own. WODIS_TEST_CACHE keeps it between runs."""
    base = tmp_path_factory.getbasetemp()
    run_folder = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    os.environ["WODIS_CACHE"] = os.environ.get("WODIS_TEST_CACHE") or str(run_folder / "cache")
    os.environ.pop("WODIS_WAREHOUSE", None)


@pytest.fixture(scope="session")
def shared():
    """The folder of real data beside the checkout."""
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("needs ../shared")
    return folder


@pytest.fixture(scope="session")
def starter(isolated_cache):
    """A session on the starter."""
    return Session()


@pytest.fixture
def tiny(tmp_path):
    """Makes a session on a new warehouse: tiny(source_triples=[(...), ...], ...)."""
    count = iter(range(1000))
    return lambda **tables: make_warehouse(tmp_path / f"warehouse-{next(count)}", **tables)


@pytest.fixture(scope="session")
def cli(isolated_cache):
    """Runs wodis-sql as its own process, and checks that it succeeds unless `fails` is set."""

    def run(*arguments, stdin=None, fails=False, **options):
        result = subprocess.run(
            [sys.executable, "-m", "wodis", *map(str, arguments)],
            input=stdin or "",
            capture_output=True,
            encoding="utf-8",
            env=os.environ | {"PYTHONPATH": str(ROOT)},
            **options,
        )
        assert "Traceback" not in result.stderr, result.stderr
        assert (result.returncode != 0) == fails, result.stderr
        return result

    return run
