import json
import os
import shutil
import subprocess
import sys

import duckdb
import pytest

from tests.explore.world import make_world
from wodis import Warehouse, WodisError
from wodis.explore.catalog import public_models, sample_query

QUERIES = [
    "select rewritten from substitute('Cet [avocat] plaide.')",
    "select rewritten from substitute('Cet avocat plaide.', target := 'avocat', method := 'wodis', top := 2)",
    "select slot, collocate, freq from sketch('fleuve')",
    "select keyword, line from examples('fleuve', with_collocate := 'large')",
    "select context, rank from top_contexts where target = 'avocat' order by all",
    "select * from shouted",
]
CLIENT = """import duckdb, json, sys
file = duckdb.connect(sys.argv[1], read_only=True, config={"enable_external_access": False})
print(json.dumps([duckdb.__version__, [file.execute(query).fetchall() for query in sys.argv[2:]]]))"""


@pytest.fixture(scope="module")
def exported(tmp_path_factory, tagged_world):
    """A file whose warehouse is gone, and that warehouse's answers to the queries."""
    folder = tmp_path_factory.mktemp("export")
    shutil.copytree(tagged_world.folder, folder / "w")
    (folder / "w" / "mine.csv").write_text("lemma,note\nfleuve,1\n")
    (folder / "w" / "listed.sql").write_text("from 'mine.csv'")
    (folder / "w" / "shouted.sql").write_text(
        "select upper(lemma), freq from listed join vocabulary using (lemma)"
    )
    with Warehouse(folder / "w") as warehouse:
        answers = [warehouse.sql(query).values.tolist() for query in QUERIES]
        warehouse.export(folder / "first.duckdb")
    shutil.rmtree(folder / "w")
    assert all(answers)
    return (folder / "first.duckdb").rename(folder / "it's moved.duckdb"), answers


def ask(file, folder, **environment):
    command = [sys.executable, "-c", CLIENT, file, *QUERIES]
    return json.loads(subprocess.check_output(command, cwd=folder, env=os.environ | environment))


def test_an_export_gives_the_warehouses_answers_with_no_other_file(exported, tmp_path):
    file, answers = exported
    assert ask(file, tmp_path)[1] == answers
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.skipif("WODIS_OLD_DUCKDB" not in os.environ, reason="needs WODIS_OLD_DUCKDB, as in .ci/run")
def test_duckdb_1_gives_the_same_answers(exported, tmp_path):
    file, answers = exported
    version, found = ask(file, tmp_path, PYTHONPATH=os.environ["WODIS_OLD_DUCKDB"])
    assert (version[:2], found) == ("1.", answers)


def test_an_export_has_every_view_with_its_comments_and_the_credits(exported):
    with duckdb.connect(exported[0], read_only=True) as file:
        for model in public_models():
            assert file.execute(f"describe {sample_query(model)}").fetchall()
        described = "select comment from duckdb_columns() where table_name = 'sketches'"
        assert all(comment for (comment,) in file.execute(described).fetchall())
        assert ("books",) in file.execute("select source from credits").fetchall()


def test_export_replaces_a_file_only_if_asked(tmp_path):
    warehouse, file = Warehouse(make_world(tmp_path / "w").folder), tmp_path / "notes.duckdb"
    file.write_text("mine")
    refused = {
        file: "add --force",
        tmp_path: "it is a folder",
        tmp_path / "no" / "x.duckdb": "does not exist",
        warehouse.path / "manifest.json": "storage of a warehouse",
    }
    for target, cause in refused.items():
        with pytest.raises(WodisError, match=cause):
            warehouse.export(target, force=target != file)
    assert file.read_text() == "mine"
    warehouse.export(file, force=True)
    with duckdb.connect(file, read_only=True) as opened:
        assert opened.execute("select freq from vocabulary where lemma = 'fleuve'").fetchall() == [(20,)]
