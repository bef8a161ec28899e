import importlib.util
import sys

import pytest

from tests.corpus.conftest import counts, rows
from wodis import WodisError
from wodis.corpus import parsing

needs_spacy = pytest.mark.skipif(not importlib.util.find_spec(parsing.MODEL), reason="needs spaCy's model")


@pytest.fixture
def text(tmp_path):
    file = tmp_path / "a.txt"
    lines = "Le ministre a vendu le\ncabinet de l’avocat. Le suspect est arrêté par la police."
    file.write_text(f"{lines}\n\nLes  enfants chantaient.", encoding="utf-8")
    return file


@needs_spacy
def test_the_real_model_gives_triples_and_sentences(fresh, text):
    warehouse = fresh()
    warehouse.load_text(text, parser="spacy")
    assert counts(warehouse) == {
        ("vendre", "v", "sujet", "ministre", "n"): 1,
        ("vendre", "v", "objet", "cabinet", "n"): 1,
        ("cabinet", "n", "de", "avocat", "n"): 1,
        ("arrêter", "v", "objet", "suspect", "n"): 1,
        ("arrêter", "v", "par", "police", "n"): 1,
        ("chanter", "v", "sujet", "enfant", "n"): 1,
    }
    assert rows(
        warehouse, "select line, text, text[words[-1].start:words[-1].stop] from source_sentences"
    ) == [
        (1, "Le ministre a vendu le cabinet de l’avocat.", "avocat"),
        (2, "Le suspect est arrêté par la police.", "police"),
        (4, "Les  enfants chantaient.", "chantaient"),
    ]


@needs_spacy
def test_without_the_model_the_error_gives_its_command(fresh, text, monkeypatch):
    monkeypatch.setitem(sys.modules, parsing.MODEL, None)
    with pytest.raises(WodisError, match="Run: python -m spacy download fr_core_news_md"):
        fresh().load_text(text, parser="spacy")


def test_without_the_extra_the_error_gives_both_commands(fresh, text, monkeypatch):
    monkeypatch.setitem(sys.modules, "spacy", None)
    with pytest.raises(WodisError, match=r"pip install '\.\[spacy\]' && python -m spacy download"):
        fresh().load_text(text, parser="spacy")
