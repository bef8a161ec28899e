import pytest
from typer.testing import CliRunner

from tests.explore.world import make_world
from wodis import Warehouse
from wodis.cli import app


@pytest.fixture(scope="session")
def world(tmp_path_factory, isolated_cache):
    """A session on a small warehouse that no test changes."""
    return make_world(tmp_path_factory.mktemp("explore") / "world")


@pytest.fixture
def warehouse(world):
    with Warehouse(world.folder) as opened:
        yield opened


@pytest.fixture
def run(world):
    """Runs a command in this process, and returns what it printed. Its errors are raised."""

    def invoke(*arguments, stdin=None, folder=world.folder):
        words = [*map(str, arguments), "--warehouse", str(folder)]
        result = CliRunner().invoke(app, words, input=stdin, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    return invoke
