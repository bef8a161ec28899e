"""From the lines of a file to paragraphs."""

import itertools
import random
import textwrap

import pytest

from tests.corpus.conftest import PARAGRAPHS
from wodis.corpus import stretches as cutting
from wodis.engine.quoting import values

TYPES = {"document": "integer", "file": "varchar", "line": "bigint", "is_row": "boolean", "text": "varchar"}


def paragraphs(session, text):
    documents = values(TYPES, [(0, "a.txt", 1, False, text)])
    return session.rows("select line, text from document_passages order by id", bind={"documents": documents})


@pytest.mark.parametrize("width", [30, 50, 72])
def test_hard_wrapped_paragraphs_are_joined(starter, width):
    text = "\n\n".join(textwrap.fill(paragraph, width) for paragraph in PARAGRAPHS)
    assert [text for _, text in paragraphs(starter, text)] == PARAGRAPHS


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Chapitre premier\nIl pleut.\n\n\nElle sort.",
            [(1, "Chapitre premier"), (2, "Il pleut."), (5, "Elle sort.")],
        ),
        ("bonjour à tous\nmerci bien", [(1, "bonjour à tous"), (2, "merci bien")]),
        ("Il faut :\na) du pain\nb) du vin.", [(1, "Il faut :"), (2, "a) du pain"), (3, "b) du vin.")]),
        ("Il voit le gouver-\nnement.", [(1, "Il voit le gouvernement.")]),
        ("Il voit sa grand-\nmère.", [(1, "Il voit sa grand-mère.")]),
        ("Il voit le zorgl\u00ad\nub.", [(1, "Il voit le zorglub.")]),
        (
            "Il rend visite au vieux\nMarcel, qui habite près\ndu port.",
            [(1, "Il rend visite au vieux Marcel, qui habite près du port.")],
        ),
    ],
)
def test_lines_are_joined_only_where_a_sentence_runs_on(starter, text, expected):
    assert paragraphs(starter, text) == expected


@pytest.mark.parametrize("seed", range(20))
def test_stretches_lose_nothing_and_ignore_where_chunks_end(monkeypatch, seed):
    monkeypatch.setattr(cutting, "LONGEST_STRETCH", 40)
    chance = random.Random(seed)
    text = "".join(chance.choices(["mot", "Fin.", " ", " ", "\n", "é" * 50], [9, 2, 5, 5, 2, 0.2], k=300))
    cuts = [0, *sorted(chance.sample(range(len(text)), 5)), len(text)]
    whole = list(cutting.stretches([text]))
    assert list(cutting.stretches(text[a:b] for a, b in itertools.pairwise(cuts))) == whole
    seen = ""
    for line, stretch in whole:
        assert line == 1 + seen.count("\n") and 0 < len(stretch) <= 40
        seen += stretch
    assert seen == text


def test_a_long_line_is_cut_between_sentences():
    sentence = "Le chat de M. Dupont dort près du feu. "
    found = [text for _, text in cutting.stretches([sentence * 2000])]
    assert len(found) > 4
    assert {text.replace(sentence, "") for text in found} == {""}
