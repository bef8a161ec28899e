"""From raw text to a ranking, on a corpus whose habits are known."""

import random

import pytest

from tests.tables import add_source, make_warehouse
from wodis import Warehouse
from wodis.cloze import training
from wodis.cloze.recipe import add_cloze, read_examples
from wodis.engine.quoting import literal

HABITS = {
    "buvait": ["eau", "lait", "vin"],
    "lisait": ["roman", "journal", "poème"],
    "conduisait": ["camion", "tracteur", "autobus"],
}


@pytest.fixture(scope="module")
def learned(tmp_path_factory):
    folder, rng = tmp_path_factory.mktemp("cloze"), random.Random(0)
    verbs = rng.choices(list(HABITS), k=600)
    lines = [f"Le voisin {verb} son {rng.choice(HABITS[verb])}.\n" for verb in verbs]
    (text := folder / "habits.txt").write_text("".join(lines), encoding="utf-8")
    session = make_warehouse(folder / "w", "nothing")
    Warehouse(folder / "w").load_text(text)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(training, "EXAMPLES_AT_ONCE", 16)
        patch.setattr(training, "RIVALS", 8)
        add_cloze(session, [text], "CC0", "")
    pairs = [("truc", "n", 1, 1, "synonym", noun, None) for nouns in HABITS.values() for noun in nouns]
    add_source(session, "synonyms", source_thesaurus=pairs)
    return session, text


@pytest.mark.parametrize("verb", HABITS)
def test_a_blank_calls_for_the_words_that_filled_it(learned, verb):
    asked = {"queries": f"select 1::bigint as id, {literal(f'Le voisin {verb} son [truc].')} as sentence"}
    best = learned[0].rows(
        "select substitute from blend_features order by cloze_fit desc limit 3", bind=asked
    )
    assert {noun for [noun] in best} == set(HABITS[verb])


def test_an_example_has_the_clues_that_a_request_would(learned, tmp_path):
    session, sentence = learned[0], "Le voisin buvait son [lait]."
    (text := tmp_path / "one.txt").write_text(sentence.replace("[", "").replace("]", ""), encoding="utf-8")
    examples = read_examples(session, [text])
    numbers = {(kind, name): number for kind, name, number in session.rows("select * from cloze_names")}
    row = examples.clues[[list(examples.hidden).index(numbers["filler", "lait.n"])]]
    asked = {"queries": f"select 1::bigint as id, {literal(sentence)} as sentence"}
    expected = {
        numbers["cue", cue] * training.ROLES + role: weight
        for cue, role, weight in session.rows("select cue, role, weight::double from cloze_clues", bind=asked)
        if ("cue", cue) in numbers
    }
    assert len(expected) > 5
    assert dict(zip(row.indices, row.data, strict=True)) == pytest.approx(expected)


def test_a_common_word_is_hidden_less_often_than_it_occurs(learned):
    session, text = learned
    [[neighbour]] = session.rows("select number from cloze_names where kind = 'filler' and name = 'voisin.n'")
    assert list(read_examples(session, [text]).hidden).count(neighbour) == pytest.approx(134, abs=30)
