import random
from collections import Counter
from math import log, log2

import pytest

from tests.tables import add_source
from wodis import WodisError


def reference(triples):
    """{(word, relation, is_head, collocate): (freq, logDice, PMI)}, straight from the formulas."""
    links = Counter()
    for head, _, relation, dependent, _, freq in triples:
        links[head, relation, True, dependent] += freq
        if relation != "et" or head != dependent:
            links[dependent, relation, relation == "et", head] += freq

    def total(*pattern):
        return sum(
            n for key, n in links.items() if all(p in (None, k) for p, k in zip(pattern, key, strict=True))
        )

    return {
        (w, r, h, c): (
            n,
            14 + log2(2 * n / (total(w, r, h, None) + total(None, None, None, c))),
            log2(n * total(None, r, h, None) / (total(w, r, h, None) * total(None, r, h, c))),
        )
        for (w, r, h, c), n in links.items()
    }


@pytest.mark.parametrize("seed", range(3))
def test_sketches_follow_their_formulas_in_all_sources_and_in_one(tiny, seed):
    pick = random.Random(seed)
    one, two = (
        [
            (
                pick.choice("abcde"),
                "n",
                pick.choice(["de", "et", "objet"]),
                pick.choice("abcde"),
                "n",
                pick.randint(1, 9),
            )
            for _ in range(30)
        ]
        for _ in range(2)
    )
    session = tiny(source_triples=one)
    add_source(session, "second", source_triples=two)
    only_c = {key: value for key, value in reference(two).items() if key[0] == "c"}
    for rows, expected in (
        ("sketches", reference(one + two)),
        ("sketch('c', in_source := 'second')", only_c),
    ):
        found = session.rows(f"select lemma, relation, is_head, collocate, freq, log_dice, pmi from {rows}")
        assert len(found) == len(expected)
        assert {row[:4]: row[4:] for row in found} == {
            key: pytest.approx(v, abs=1e-8) for key, v in expected.items()
        }


def test_slots_are_named_from_the_word_and_single_sightings_come_last(warehouse):
    rows = warehouse.sketch("fleuve")
    assert rows[["slot", "collocate", "freq"]].values.tolist() == [
        ["… modifieur de ~", "large", 10],
        ["… modifieur de ~", "petit", 2],
        ["… modifieur de ~", "côtier", 1],
        ["~ objet de …", "traverser", 4],
        ["~ et …", "rivière", 3],
    ]
    assert warehouse.sketch("avocat").slot.tolist() == ["~ sujet de …", "… de ~"]


def test_names_and_rare_collocates_yield_to_frequent_words(tiny):
    links = [("Durand", "np", 50), ("rare", "a", 3), ("grand", "a", 4), ("unique", "a", 1)]
    triples = [("avocat", "n", "modifieur", *link) for link in links]
    session = tiny(source_triples=[*triples, ("homme", "n", "modifieur", "grand", "a", 900)])
    ranked = [word for (word,) in session.rows("select collocate from sketch('avocat')")]
    assert ranked == ["grand", "Durand", "rare", "unique"]


def test_a_sketch_can_be_narrowed(warehouse):
    assert warehouse.sketch("fleuve", source="press").freq.tolist() == [2, 1]
    assert warehouse.sketch("fleuve", relation="objet").collocate.tolist() == ["traverser"]
    assert warehouse.sketch("fleuve", top=1, slots=2).collocate.tolist() == ["large", "traverser"]
    with pytest.raises(WodisError, match=r"no source 'net' with corpus counts. Choose from: books, press"):
        warehouse.sketch("fleuve", source="net")


def test_the_difference_says_which_word_a_collocate_favours(warehouse):
    rows = warehouse.sketch("fleuve", "rivière", source="books").set_index("collocate")
    # fleuve has 17 links and rivière 15; `large` goes with them 8 times and twice.
    keyness = 2 * (8 * log(8 / (10 * 17 / 32)) + 2 * log(2 / (10 * 15 / 32)))
    assert rows.loc["large", ["favours", "freq", "other_freq"]].tolist() == ["fleuve", 8, 2]
    assert rows.keyness["large"] == pytest.approx(keyness)
    assert rows.favours["petit"] == "rivière"
    with pytest.raises(WodisError, match="two different words"):
        warehouse.sketch("fleuve", "Fleuve.n")


def test_examples_give_each_occurrence_with_its_place(warehouse):
    rows = warehouse.examples("fleuve")
    assert rows[["keyword", "source", "line"]].values.tolist() == [
        ["fleuve", "books", 1],
        ["fleuve", "books", 1],
        ["Fleuves", "books", 4],
        ["fleuve", "press", 9],
    ]
    assert rows.loc[1, ["text_before", "text_after", "file"]].tolist() == [
        "Ce fleuve mène à un large ",
        ".",
        "rives.txt",
    ]
    assert warehouse.examples("fleuve", top=1).text_before.tolist() == ["Ce "]
    assert warehouse.examples("fleuve", source="press", top=1).line.tolist() == [9]


def test_examples_with_a_collocate_are_those_that_were_counted(warehouse):
    rows = warehouse.examples("fleuve", "large")
    assert rows.text_before.tolist() == ["Ce fleuve mène à un large ", "Un "]
    assert list(rows.slots[0]) == ["… modifieur de ~"]
    assert warehouse.examples("fleuve", "large", top=2).line.tolist() == [1, 9]


def test_a_word_in_no_triple_still_has_examples(warehouse):
    assert warehouse.examples("ouf").text_before.tolist() == ["Un fleuve large, "]


def test_examples_say_how_to_load_sentences(tiny, run):
    folder = tiny(source_triples=[("a", "n", "de", "b", "n", 1)]).folder
    with pytest.raises(WodisError, match=r"no sentences[\s\S]*wodis-sql load text"):
        run("examples", "a", folder=folder)
