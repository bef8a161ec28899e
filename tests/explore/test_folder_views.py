import json

import pytest

from tests.explore.world import make_world
from wodis import InputError, Warehouse, WodisError


@pytest.fixture
def own(tmp_path):
    """A warehouse, with a file beside it that its views must not reach."""
    (tmp_path / "outside.csv").write_text("word\nprivate\n")
    return Warehouse(make_world(tmp_path / "it's [mine]").folder)


def test_a_file_is_a_view_that_follows_edits_and_reads_others(own):
    (own.path / "sql").mkdir()
    (own.path / "sql" / "Common.sql").write_text(
        "-- Common words.\nselect lemma from vocabulary where freq > 14;"
    )
    (own.path / "shouted.sql").write_text("select upper(lemma) as word from common order by word")
    assert own.sql("from shouted").word.tolist() == ["FLEUVE", "RIVIÈRE"]
    (own.path / "sql" / "Common.sql").write_text(
        "-- Collocates.\nselect collocate as lemma from sketch('cabinet')"
    )
    assert own.sql("from shouted").word.tolist() == ["AVOCAT"]
    assert own.views().set_index("name").comment["common"] == "Collocates."
    assert own.views("shouted").column.tolist() == ["word"]
    assert "common" in own.sql("show tables").name.tolist()


def test_a_view_reads_data_inside_the_folder_from_any_directory(own, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (own.path / "outside.csv").write_text("word\ninside\n")
    (own.path / "listed.sql").write_text("select word from 'outside.csv'")
    assert own.sql("from listed").word.tolist() == ["inside"]


@pytest.mark.parametrize(
    "query",
    [
        "from '../outside.csv'",
        "from '{outside}'",
        "from outside.csv",
        "from 'link.csv'",
        "from read_csv('{outside}')",
        "select (select content from READ_TEXT('{outside}'))",
        "from glob('*')",
        "from query('from ''{outside}''')",
        "from query_table('{outside}')",
        "summarize '{outside}'",
        "describe 'outside.csv'",
        "select json_serialize_plan('from ''{outside}''')",
        "copy (select 1) to '{outside}'",
        "select 1; copy (select 1) to '{outside}'",
        "with saved as (copy (select 1) to '{outside}') select 1",
    ],
)
def test_a_view_never_reaches_outside_the_folder(own, tmp_path, monkeypatch, query):
    monkeypatch.chdir(tmp_path)
    outside = tmp_path / "outside.csv"
    (own.path / "link.csv").symlink_to(outside)
    (own.path / "theirs.sql").write_text(query.format(outside=outside))
    with pytest.raises(InputError, match=r"theirs\.sql: .*(a view's file|inside the warehouse's folder)"):
        own.sql("from theirs")
    assert outside.read_text() == "word\nprivate\n"


def test_a_faulty_file_is_named_and_hinders_nothing_else(own):
    (own.path / "typo.sql").write_text("select lemme from vocabulary")
    (own.path / "loop.sql").write_text("from loop")
    (own.path / "triples.sql").write_text("select 1")
    assert "head" in own.sql("from triples").columns
    assert "Rename the file" in own.views().comment.iloc[-2]
    for name, cause in (("typo", "lemme"), ("loop", "reads itself")):
        with pytest.raises(InputError, match=rf"{name}\.sql: .*{cause}"):
            own.sql(f"from {name}")


def test_views_shows_comment_columns_and_definition(run):
    shown = run("views", "sketch")
    assert shown.startswith("sketch(of_lemma, of_pos := null")
    assert "log_dice" in shown
    assert "\nfrom sketches\n" in shown
    assert "words" in {row["name"] for row in json.loads(run("views", "--all", "--format", "json"))}
    with pytest.raises(WodisError, match="Did you mean top_contexts"):
        run("views", "topcontext")
