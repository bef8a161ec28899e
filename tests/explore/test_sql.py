import json
import os
import signal
import subprocess
import sys
import time

import pandas as pd
import pytest

from tests.conftest import ROOT
from tests.explore.world import BOOKS, make_world
from tests.tables import add_source
from wodis import Warehouse, WodisError, paths
from wodis.cli.shell import completions, is_complete
from wodis.explore.workbench import Workbench


def test_sql_comes_from_an_argument_a_file_or_stdin(run, tmp_path):
    query = "select 'œ;' as letter -- why\n; ; -- end"
    file = tmp_path / "my query.sql"
    file.write_text(query, encoding="utf-8")
    for given in ([query], [file], ["--file", file], ["-"], []):
        assert run("sql", *given, stdin=query) == "letter\nœ;\n"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_script_may_be_saved_as_editors_save_it(run, tmp_path, encoding):
    file = tmp_path / "query.sql"
    file.write_bytes("-- Le cœur de l’été\r\nselect 'rivière' as mot;\r\n".encode(encoding))
    assert run("sql", file) == "mot\nrivière\n"


def test_parameters_are_bound_and_stay_text(run):
    script = (
        "create table t as select $word as word; select word from t, range(9) where range >= $low limit $n"
    )
    given = ["-p", "word=l'a=b'; drop table t", "-p", "low=8", "--param", "n=5", "--format", "json"]
    assert json.loads(run("sql", script, *given)) == [{"word": "l'a=b'; drop table t"}]
    shown = run("sql", script, *given, "--show-sql")
    assert run("sql", shown) == "word\nl'a=b'; drop table t\n"
    with pytest.raises(WodisError, match=r"\$low has no value"):
        run("sql", "select $low")
    with pytest.raises(WodisError, match="NAME=VALUE"):
        run("sql", "select 1", "-p", "low")


def test_a_table_shows_every_result_and_a_file_the_last(run):
    script = "select 1 as a; create table t as select 2 as b; from t; insert into t values (3)"
    assert run("sql", script) == "a\n1\n\nb\n2\n"
    assert run("sql", script, "--format", "csv") == "b\n2\n"


def test_statements_that_are_no_plain_query_print_too(run):
    assert run("sql", "pragma version", "--format", "csv").startswith("library_version,")
    assert run("sql", "explain select 1").count("\n") > 2
    assert run(
        "sql",
        "pivot (from vocabulary where pos != 'a') on pos using count(*) group by is_context",
        "-f",
        "csv",
    ).startswith("is_context,n,v")


def test_python_binds_parameters_and_lends_frames(warehouse):
    assert warehouse.sql("select ? + 1 as n", [1]).n[0] == 2
    assert warehouse.sql("select len($words) as n", {"words": ["a", "b"]}).n[0] == 2
    lent = {"mine": pd.DataFrame({"lemma": ["fleuve"]})}
    assert warehouse.sql("select freq from mine join vocabulary using (lemma)", tables=lent).freq[0] == 20
    with pytest.raises(WodisError, match="no view or table 'mine'"):
        warehouse.sql("from mine")


def test_the_catalog_knows_views_that_no_query_has_made(run, warehouse):
    warehouse.sql("create table notes as select 1; from vocabulary")
    names = set(warehouse.sql("show tables").name)
    assert {"notes", "top_contexts", "queries"} <= names
    assert "words" not in names
    assert "log_dice" in run("sql", "describe sketches")
    assert "tfidf" in set(warehouse.sql("from vocabulary, tfidf limit 1").columns)


@pytest.mark.parametrize(
    ("typed", "meant"), [("top_context", "top_contexts"), ("sketch", "the macro sketch")]
)
def test_a_wrong_name_gets_the_right_one(warehouse, typed, meant):
    with pytest.raises(WodisError, match=f"Did you mean {meant}"):
        warehouse.sql(f"from {typed}")


def test_a_rollback_leaves_the_views_working(warehouse):
    assert len(warehouse.sql("begin; from triples; rollback; from triples")) == len(BOOKS) + 2


def test_a_long_session_sees_new_sources_and_keeps_its_tables(tmp_path):
    session = make_world(tmp_path / "w")
    opened = Warehouse(session.folder)
    before = len(opened.sql("create table notes as select 1 as n; from triples"))
    add_source(session, "more", source_triples=[("a", "n", "de", "b", "n", 1)])
    assert len(opened.sql("from triples, notes")) == before + 1


@pytest.mark.parametrize(
    "statement",
    [
        "copy (select 1) to '{table}'",
        "COPY (select 1) /* to 'x' */ TO '{folder}/tables/../manifest.json' (format csv)",
        "copy (select 1) to 'file://{table}'",
        "copy (select 1) to '{link}'",
        "copy (select 1) to ('{folder}' || '/manifest.json')",
        "copy (select 1) to $path",
        "copy (select 1) to '{cache}/tables/x.duckdb'",
        "copy (select 1 as a, 2 as b) to '{parent}' (partition_by a, overwrite)",
        "with saved as (copy (select 1) to '{table}') select 1",
        "explain analyze copy (select 1) to '{table}'",
        "prepare later as copy (select 1) to '{table}'",
        "export database '{folder}/tables'",
        "attach '{derived}' as mine",
        "attach if not exists '{folder}/tables/new.duckdb'",
        "set log_query_path = '{folder}/manifest.json'",
        "pragma profiling_output = '{folder}/manifest.json'",
        "use temp",
        "detach stored_words",
        "drop view triples",
        'create or replace temp view main."Words" as select 1',
        "create table source_triples as select 1",
        "delete from triples",
    ],
)
def test_sql_cannot_damage_the_storage(world, warehouse, tmp_path, statement):
    table = world.folder / world.manifest.files[0].path
    (tmp_path / "link.csv").symlink_to(table)
    places = {
        "folder": world.folder,
        "parent": world.folder.parent,
        "table": table,
        "link": tmp_path / "link.csv",
    }
    places |= {"cache": paths.cache_folder(), "derived": world.derived_file("words")}
    before = {file: file.read_bytes() for file in world.folder.rglob("*") if file.is_file()}
    with pytest.raises(
        WodisError, match=r"storage of a|plain string|holds files|current schema|need that|only reads"
    ):
        warehouse.sql(statement.format(**places), {"path": str(table)})
    assert {file: file.read_bytes() for file in world.folder.rglob("*") if file.is_file()} == before


def test_output_never_replaces_a_file_of_the_warehouse(world, run):
    with pytest.raises(WodisError, match="storage of a warehouse"):
        run("sql", "select 1", "--output", world.folder / "manifest.json")


@pytest.mark.parametrize("format_", ["csv", "tsv"])
def test_a_lemma_that_looks_like_a_formula_stays_text(run, format_):
    assert "'=1+1" in run("sketch", "manger", "--format", format_)
    assert json.loads(run("sketch", "manger", "--format", "json"))[0]["collocate"] == "=1+1"
    assert run("sql", "select -1 as n, '@a' as t", "-f", format_).split()[-1].endswith("'@a")


def test_sql_may_read_and_write_the_users_own_files(warehouse, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    warehouse.sql("copy (from vocabulary where lemma similar to 'fl.*') to 'mots.csv'")
    assert warehouse.sql("from 'mots.csv'").lemma.tolist() == ["fleuve"]
    kept = "attach 'mine.duckdb' as mine; create table mine.triples as from triples; from mine.triples"
    assert len(warehouse.sql(kept)) == len(BOOKS) + 2


def test_a_users_macros_and_settings_never_reach_the_cache(tiny):
    session = tiny(source_triples=[("a", "n", "de", "b", "n", 2), ("c", "n", "de", "d", "n", 1001)])
    opened = Warehouse(session.folder)
    opened.sql("create macro ln(x) as 0; set default_order = 'desc'; from vocabulary")
    assert session.rows("select word, round(idf, 1) from words where lemma = 'a'") == [(1, 6.2)]


def test_a_table_of_queries_feeds_compatibility(run, tagged_world):
    folder = tagged_world.folder
    script = """select * from compatibility;
        create table queries as select 7 as id, 'Cet [avocat] plaide.' as sentence;
        select id, candidate from compatibility order by score desc, candidate limit 1"""
    best = json.loads(run("sql", script, "--format", "json", folder=folder))[0]
    assert best["id"] == 7
    assert best["candidate"] in ("défenseur", "juriste")


def test_the_shell_waits_for_a_semicolon_and_completes_names(world):
    assert [is_complete(text) for text in ("select 1", "select ';", "select 1; -- done", ".views")] == [
        False,
        False,
        True,
        True,
    ]
    assert {"top_contexts", "log_dice", "select"} <= set(completions(Workbench(world.folder)))


def test_the_shell_goes_on_after_an_error_and_keeps_history(world):
    pty = pytest.importorskip("pty")
    keyboard, terminal = pty.openpty()
    with subprocess.Popen(
        [sys.executable, "-m", "wodis", "sql", "-w", world.folder],
        stdin=terminal,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        text=True,
    ) as shell:
        os.write(keyboard, b"selec 1;\nselect 6 * 7\nas answer;\n.quit\n")
        printed, errors = shell.communicate(timeout=120)
    assert "answer\n    42" in printed
    assert "syntax error" in errors
    assert "+select 6 * 7" in (paths.cache_folder() / "history.txt").read_text()


def test_ctrl_c_stops_a_long_query(world):
    script = "select 'started'; select count(*) from range(1e13::bigint) where range % 7 = 3"
    command = [sys.executable, "-m", "wodis", "sql", script, "-w", world.folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT) as query:
        try:
            query.stdout.readline()
            time.sleep(0.3)
            query.send_signal(signal.SIGINT)
            assert query.wait(timeout=30) == 130
        finally:
            query.kill()
