"""The paper's formulas on four triples. The corpus has 20 in all."""

from math import log

import pytest

TRIPLES = [
    ("cabinet", "n", "de", "avocat", "n", 8),
    ("cabinet", "n", "de", "juriste", "n", 2),
    ("plaider", "v", "sujet", "juriste", "n", 9),
    ("mûr", "a", "modifieur", "avocat", "n", 1),
]


@pytest.fixture
def session(tiny):
    members = [("1-n", "avocat"), ("1-n", "juriste"), ("2-n", "avocat"), ("3-n", "fruit")]
    return tiny(
        source_triples=TRIPLES,
        source_synset_words=[(*member, "n") for member in members],
        source_synset_relations=[("2-n", "hypernym", "3-n")],
    )


def test_a_pair_seen_once_weighs_nothing(session):
    found = dict(session.rows("select context, tfidf from tfidf where lemma = 'avocat'"))
    assert found == pytest.approx({"cabinet": log(8) * log(20 / 10), "mûr": 0})


def test_a_synsets_spec_sums_all_its_words(session):
    found = session.rows("select spec from synset_spec where synset = '1-n' and context = 'cabinet'")
    assert found[0][0] == pytest.approx((log(8) + log(2)) * log(2))


def test_a_lone_target_falls_back_on_its_hypernym(session):
    assert session.rows(
        "select sense, lemma, role from sense_words where target = 'avocat' order by all"
    ) == [
        ("1-n", "juriste", "synonym"),
        ("2-n", "fruit", "hypernym"),
    ]


def test_the_vectors_of_a_candidate(session):
    # Counts 2 and 9: each is one deviation from their mean, and there are two dimensions.
    found = session.rows("""select count, relative, normalized from candidate_vectors
        where target = 'avocat' and candidate = 'juriste' order by context""")
    assert found == [pytest.approx((2, 2 / 11, -(2**0.5))), pytest.approx((9, 9 / 11, 2**0.5))]
