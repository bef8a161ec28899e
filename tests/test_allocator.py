"""Importing the package tunes DuckDB's allocator."""

import os
import subprocess
import sys

import pytest

from tests.conftest import ROOT
from wodis.engine.allocator import JEMALLOC_OPTIONS

NAME = "DUCKDB_JE_MALLOC_CONF"
PROGRAM = f"import os, wodis, duckdb; duckdb.sql('select 1').fetchall(); print(os.environ['{NAME}'], end='')"


@pytest.mark.parametrize("own", [None, "narenas:1"])
def test_duckdb_takes_the_options_and_the_users_own_stand(own):
    """jemalloc complains on stderr of an option that it does not know."""
    environment = {name: value for name, value in (os.environ | {NAME: own}).items() if value is not None}
    run = subprocess.run(
        [sys.executable, "-c", PROGRAM], env=environment, cwd=ROOT, capture_output=True, text=True, check=True
    )
    assert (run.stdout, run.stderr) == (own or ",".join(JEMALLOC_OPTIONS), "")
