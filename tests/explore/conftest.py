import pytest
from typer.testing import CliRunner

from docs.examples import serving
from tests.explore.world import make_world
from wodis import Warehouse
from wodis.cli.application import application


@pytest.fixture(scope="session")
def world(tmp_path_factory, isolated_cache):
    """A session on a small warehouse that no test changes."""
    return make_world(tmp_path_factory.mktemp("explore") / "world")


@pytest.fixture(scope="session")
def tagged_world(tmp_path_factory, isolated_cache):
    """The same, with the tables that analyse a sentence."""
    return make_world(tmp_path_factory.mktemp("explore") / "tagged", "nothing")


@pytest.fixture(scope="session")
def site(tagged_world):
    """The address of `wodis-sql serve` on that warehouse."""
    pytest.importorskip("uvicorn")
    with serving("--warehouse", tagged_world.folder) as address:
        yield address


@pytest.fixture
def warehouse(world):
    with Warehouse(world.folder) as opened:
        yield opened


@pytest.fixture
def run(world):
    """Runs a command in this process, and returns what it printed. Its errors are raised."""

    def invoke(*arguments, stdin=None, folder=world.folder):
        words = [*map(str, arguments), "--warehouse", str(folder)]
        result = CliRunner().invoke(application(), words, input=stdin, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    return invoke
