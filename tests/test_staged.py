"""A staged query gives what the composed statement gives, whatever happens between two runs."""

import duckdb
import pytest

from tests.tables import add_source
from wodis.engine import staged as staging
from wodis.engine.steps import Steps

QUERY = "select context, spec from top_contexts order by context"


@pytest.fixture
def session(tiny):
    return tiny(
        source_triples=[("boire", "v", "objet", "thé", "n", 4), ("lire", "v", "objet", "livre", "n", 4)],
        source_synset_words=[("1-n", "thé", "n"), ("1-n", "infusion", "n")],
    )


def staged(session, target, query=QUERY):
    return session.staged(query, "targets", (target, "n", None)).fetchall()


def test_each_run_sees_its_own_row_alone(session):
    expected = session.rows(QUERY, bind={"targets": "select 'infusion' as target, 'n' as pos, 0 as word"})
    assert [context for context, _ in expected] == ["boire"]
    assert [staged(session, word) for word in ("infusion", "l'eau", "infusion")] == [expected, [], expected]


def test_a_run_follows_the_manifest(session):
    staged(session, "infusion")
    add_source(session, "more", source_triples=[("verser", "v", "objet", "thé", "n", 3)])
    assert [context for context, _ in staged(session, "infusion")] == ["boire", "verser"]


def test_a_failed_run_leaves_the_session_usable(session):
    with pytest.raises(duckdb.Error, match="boire"):
        staged(session, "infusion", "select error(context)::varchar from top_contexts")
    assert len(staged(session, "infusion")) == 1


def test_only_so_many_plans_are_kept(session, monkeypatch):
    monkeypatch.setattr(staging, "MOST_STAGED", 2)
    for number in range(4):
        assert staged(session, "thé", f"select {number} from targets") == [(number,)]
    kept = "select count(*) from duckdb_databases() where database_name ^@ 'stage_'"
    assert staged(session, "thé", f"select ({kept}) from targets") == [(2,)]


def test_old_runs_are_not_kept(session):
    stored = (
        "select (select sum(estimated_size) from duckdb_tables() where table_name = 'targets') from targets"
    )
    sizes = [staged(session, "thé", stored)[0][0] for _ in range(5 * staging.RUNS_BETWEEN_CHECKPOINTS)]
    assert max(sizes) <= 2 * staging.RUNS_BETWEEN_CHECKPOINTS


def test_a_step_that_only_passes_rows_on_has_no_table():
    bindings = {
        "candidate_words": "select * from targets",
        "candidates": "select target from candidate_words",
    }
    steps = Steps("from candidate_words join candidates using (target)", "targets", bindings, "stage")
    assert list(steps.tables) == ["targets"]
    assert list(steps.result.reads) == ["targets"]
