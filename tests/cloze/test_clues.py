"""The clues to a blank, worked out by hand."""

import pytest

from tests.tables import make_warehouse
from wodis.engine.quoting import literal


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    return make_warehouse(tmp_path_factory.mktemp("clues") / "w", "nothing")


def clues(session, sentence):
    asked = {"queries": f"select 1::bigint as id, {literal(sentence)} as sentence"}
    rows = session.rows("select cue, role::integer, weight::double from cloze_clues", bind=asked)
    return {(cue, role): weight for cue, role, weight in rows}


def test_topics_neighbours_and_slots(session):
    subject, object_ = 8 + 1, 8 + 3
    assert clues(session, "Le chat [mange] une souris.") == pytest.approx(
        {
            ("~chat.n", 0): 0.55,
            ("~souris.n", 0): 0.55 * 2**-0.35,
            **dict.fromkeys([("chat.n", 3), ("N", 3), ("souris.n", 5), ("N", 5), ("..x", 6), (".", 6)], 0.4),
            **dict.fromkeys([("chat.n", subject), ("link", subject)], 0.6),
            **dict.fromkeys([("souris.n", object_), ("link", object_)], 0.6),
        }
    )


def test_neither_the_target_nor_its_gender_shows(session):
    masculine, feminine = (
        clues(session, f"Il pense {s}.") for s in ("au [mur] blanc", "à la [maison] blanche")
    )
    assert masculine.keys() == feminine.keys() > {("à.x", 3), ("blanc.a", 5)}


def test_a_far_word_and_the_targets_own_lemma_are_no_topic(session):
    sentence = "Le vent" + " et" * 15 + " un chat voit bien vite le [chat]."
    assert {cue for cue, role in clues(session, sentence) if role == 0} == {"~voir.v", "~bien.r", "~vite.r"}
