"""The default method on the starter, and `fit`."""

import numpy as np
import pyarrow as pa
import pytest

from wodis import Warehouse, WodisError, paths
from wodis.blend.fitting import learn
from wodis.storage.create import create_warehouse

SENTENCES, GOLD = paths.STARTER / "labelled/sentences.tsv", paths.STARTER / "labelled/gold.txt"


@pytest.fixture
def copy(tmp_path):
    """It holds the starter's files, so it shares the starter's derived tables."""
    create_warehouse(tmp_path / "copy", "starter")
    return Warehouse(tmp_path / "copy")


def test_scores_on_the_model_labelled_set():
    overall = Warehouse().evaluate(SENTENCES, GOLD).iloc[0]
    assert (overall["items"], overall.best > 0.165, overall.oot > 0.51, overall.reach > 0.72) == (
        1650,
        *[True] * 3,
    )


def test_scores_on_semdis(shared):
    files = [shared / "semdis" / name for name in ("sentences.xml", "gold.txt", "mapping.txt")]
    blend, wodis = (
        Warehouse().evaluate(*files[:2], mapping=files[2], method=m).iloc[0] for m in (None, "wodis")
    )
    assert (blend.best > 0.155, blend.oot > 0.47, blend.reach > 0.72) == (True, True, True)
    assert (wodis.best, wodis.oot) == pytest.approx((0.06, 0.21), abs=0.015)


def test_the_shipped_weights_are_those_that_the_labelled_set_gives(copy):
    copy.settings("weight_lexicons", "-1")
    fitted = copy.fit(SENTENCES, GOLD).set_index("feature")
    shipped = Warehouse().sql("select * from blend_weights").set_index("feature").weight
    assert fitted.previous["lexicons"] == -1
    assert dict(fitted.weight) == pytest.approx(dict(shipped), rel=0.1, abs=0.03)
    assert dict(Warehouse(copy.path).sql("select * from blend_weights").values) == dict(fitted.weight)


def test_fit_refuses_gold_for_other_sentences_and_changes_nothing(copy, tmp_path):
    (sentences := tmp_path / "s.txt").write_text("Le [chat] dort.\n", encoding="utf-8")
    (gold := tmp_path / "g.txt").write_text("chat.n 7 :: matou 1;\n", encoding="utf-8")
    before = (copy.path / "manifest.json").read_bytes()
    with pytest.raises(WodisError, match="same ids"):
        copy.fit(sentences, gold)
    assert (copy.path / "manifest.json").read_bytes() == before


def test_learning_recovers_the_weights_that_made_the_gold():
    features = np.random.default_rng(0).standard_normal((2000, 8, 2))
    chances = np.exp(features @ [1.5, -0.5])
    columns = {"a": features[..., 0], "b": features[..., 1], "share": chances / chances.sum(1, keepdims=True)}
    rows = {name: column.ravel() for name, column in columns.items()}
    rows |= {"id": np.arange(2000).repeat(8), "constant": np.zeros(16000)}
    learnt = learn(pa.table(rows), {"a": 0, "b": 0, "constant": 4})
    assert learnt == pytest.approx({"a": 1.5, "b": -0.5, "constant": 4}, abs=0.03)


def test_with_no_corpus_the_lexicons_answer_and_a_users_list_comes_first(tmp_path):
    create_warehouse(tmp_path / "lexicon", "lexicon")
    (pairs := tmp_path / "argot.csv").write_text("voiture;titine\n", encoding="utf-8")
    warehouse = Warehouse(tmp_path / "lexicon")
    warehouse.load("thesaurus", pairs)
    answers = warehouse.substitute("Il gare sa [voiture].")
    assert (answers.substitute[0], answers.origin[0]) == ("titine", "argot")
    assert {"automobile", "véhicule"} <= set(answers.substitute)
