"""Sentences, gold, answers and mapping."""

import pytest

from tests.loading.samples import ANSWERS, GOLD, SEMDIS, SENTENCE_LINES, SENTENCE_TABLE, WOLF
from wodis import InputError
from wodis.readers.semdis import holds_answers, read_answers, read_gold, read_mapping
from wodis.readers.sentences import read_items


def test_the_tasks_baseline_gets_its_known_scores(warehouse, shared):
    folder = shared / "semdis"
    report = warehouse.evaluate(
        folder / "answers-dicosyn.txt", folder / "gold.txt", mapping=folder / "mapping.txt"
    )
    assert (report["items"][0], round(report.best[0], 4), round(report.oot[0], 4)) == (150, 0.0624, 0.3465)
    assert len(list(read_items(folder / "sentences.xml"))) == 150


def test_gold_as_typed(saved):
    assert list(read_gold(saved("mettre en place.V\ta.1:::catch 22\xa00,5 ;; null 2"))) == [
        ("mettre en place", "v", "a.1", "catch 22", 0.5),
        ("mettre en place", "v", "a.1", "null", 2),
    ]


def test_an_item_may_have_no_answer(saved):
    assert list(read_answers(saved("a.n 1 ::\nb.n 2 :: c;\n"))) == [("b", "n", "2", 1, "c")]


@pytest.mark.parametrize("content", [SEMDIS, SENTENCE_TABLE, SENTENCE_LINES, "Voir [std] :: cout.\n"])
def test_sentences_are_told_from_answers(saved, content):
    assert not holds_answers(saved(content))
    assert holds_answers(saved(f"# run 1\n{ANSWERS}"))


@pytest.mark.parametrize(
    ("content", "items"),
    [
        ("Phrase;Cible\nnull;nan\n;\nUn [b].;\n", [(1, "null", "nan", None), (2, "Un [b].", None, None)]),
        ('ID\tSentence\n007\t"Oui", dit-[il].\n', [("007", '"Oui", dit-[il].', None, None)]),
        ('{"id": 4, "sentence": "Un [b]."}\n', [("4", "Un [b].", None, None)]),
        (
            "[Il] part.\n\n# Un [b].\n<Un> [c].",
            [(1, "[Il] part.", None, None), (2, "# Un [b].", None, None), (3, "<Un> [c].", None, None)],
        ),
        (
            SEMDIS.replace("<head>cœur", "\n<i>vrai</i><head> cœur"),
            [("8", "l' été au vrai [cœur] .", "cœur", "n")],
        ),
    ],
    ids=range(5),
)
def test_sentences(saved, content, items):
    assert list(read_items(saved(content))) == items


@pytest.mark.parametrize(
    ("read", "content", "message"),
    [
        (read_gold, ANSWERS, "line 1: 'âme' has no weight"),
        (read_gold, GOLD + "a.n 1 :: b -1", "line 3: the weight of 'b' is -1"),
        (read_gold, GOLD + GOLD, "line 3: cœur.n 8 is on line 1 too"),
        (read_gold, "# Nothing\n", "it has no line such as"),
        (read_answers, GOLD, "line 1: these answers have weights"),
        (read_answers, ANSWERS + "cœur 8 : âme", "line 3: 'cœur 8 : âme' is not a line such as"),
        (read_mapping, GOLD, "line 1: .* is not a rewrite"),
        (read_items, WOLF, "has no <instance>"),
        (read_items, SEMDIS.replace("context", "p"), "line 4: this <instance> has no <context>"),
        (read_items, "id,mot\n1,cœur\n", "no column `sentence`"),
    ],
    ids=range(10),
)
def test_faults_are_placed(saved, read, content, message):
    with pytest.raises(InputError, match=message):
        list(read(saved(content, "sample.csv")))
