from collections import defaultdict
from math import sqrt

import pytest

from tests.explore.world import SYNSETS, make_world
from wodis import Warehouse, WodisError


def vectors(session):
    found = defaultdict(dict)
    for lemma, context, weight in session.rows("select lemma, context, tfidf from tfidf where tfidf > 0"):
        found[lemma][context] = weight
    return found


def unit(vector):
    length = sqrt(sum(weight**2 for weight in vector.values()))
    return {context: weight / length for context, weight in vector.items()}


def test_spec_splits_the_methods_own_scores_among_the_words(world, warehouse):
    rows, weights = warehouse.spec("avocat", top=0), vectors(world)
    kept = world.rows(
        "select sense, context, spec, rank from top_contexts where target = 'avocat' order by sense, rank"
    )
    assert list(rows[["sense", "context", "spec", "rank"]].itertuples(index=False, name=None)) == kept
    assert [share["lemma"] for share in rows.shares[0]] == ["défenseur", "juriste"]
    for row in rows.itertuples():
        assert [s["tfidf"] for s in row.shares] == pytest.approx(
            [weights[s["lemma"]][row.context] for s in row.shares]
        )
        assert sum(share["tfidf"] for share in row.shares) == pytest.approx(row.spec)
    summed = (
        "select sense, context, round(sum(tfidf), 9) from sense_shares where target = 'avocat' group by all"
    )
    assert sorted(world.rows(summed)) == sorted(row[:3] for row in kept)


def test_contrast_is_strength_less_the_best_rival(warehouse):
    rows = warehouse.spec("avocat").set_index(["sense", "context"])
    assert rows.contrast["00000001-n", "plaider"] == rows.contrast["00000002-n", "mûr"] == 1
    gap = rows.strength["00000001-n", "grand"] - rows.strength["00000002-n", "grand"]
    assert gap > 0
    assert rows.contrast.xs("grand", level="context").tolist() == pytest.approx([gap, -gap])


def test_a_synsets_contexts_are_synset_spec_in_order(world, warehouse):
    expected = (
        "select context, spec from synset_spec where synset = '00000001-n' and spec > 0 order by spec desc"
    )
    rows = warehouse.spec(synset="eng-30-00000001-n")
    assert list(zip(rows.context, rows.spec, strict=True)) == world.rows(expected)
    assert [share["lemma"] for share in rows.shares[0]] == ["avocat", "défenseur", "juriste"]


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({}, "either a word or a synset"),
        ({"word": "avocat", "synset": "00000001-n"}, "either a word or a synset"),
        ({"synset": "x' or 1=1 --"}, "There is no synset"),
        ({"word": "avocta"}, "Did you mean avocat"),
        ({"word": "avocat", "top": -1}, "from 1 up"),
    ],
)
def test_spec_refuses_with_the_reason(warehouse, asked, message):
    with pytest.raises(WodisError, match=message):
        warehouse.spec(**asked)


def test_senses_show_what_merging_did(warehouse):
    assert [list(synsets) for synsets in warehouse.senses("avocat").synsets] == [
        ["00000001-n", "00000003-n"],
        ["00000002-n"],
    ]


def test_shared_contexts_are_the_terms_of_the_cosine(world, warehouse):
    one, other = (unit(vectors(world)[lemma]) for lemma in ("fleuve", "rivière"))
    terms = {context: one[context] * other[context] for context in one.keys() & other.keys()}
    found = "select context, share from shared_contexts where lemma = 'fleuve' and neighbour = 'rivière'"
    assert dict(world.rows(found)) == pytest.approx(terms)
    nearest = warehouse.neighbours("fleuve", contexts=2).iloc[0]
    assert (nearest.neighbour, list(nearest.shared_contexts)) == (
        "rivière",
        sorted(terms, key=terms.get)[:-3:-1],
    )


def test_the_member_that_shares_least_is_most_doubtful(tmp_path):
    session = make_world(tmp_path / "w")
    assert session.rows("select * from doubtful_members") == []
    Warehouse(session.folder).settings("doubt_freq", "4")
    rows = session.rows("select synset, lemma, similarity from doubtful_members order by rank")
    assert rows[0][2] == 0
    assert next(lemma for synset, lemma, _ in rows if synset == "00000004-n") == "fruit"
    units = {lemma: unit(vector) for lemma, vector in vectors(session).items()}
    for synset, lemma, similarity in rows:
        rest = defaultdict(float)
        for other in set(SYNSETS[synset]) - {lemma}:
            for context, weight in units[other].items():
                rest[context] += weight
        assert similarity == pytest.approx(
            sum(w * unit(rest).get(c, 0) for c, w in units[lemma].items()), abs=1e-6
        )
