"""Tokens, lemmas and sentences, with the starter's tagger."""

import random
import unicodedata

import pytest

from tests.analyser.passages import analysed
from wodis.engine.compose import compose


def column(session, text, name):
    return [value for (value,) in analysed(session, [text], f"select {name} from tokens order by position")]


@pytest.mark.parametrize(
    "text, forms",
    [
        ("L'homme qu’il voit", "L'|homme|qu’|il|voit"),
        ("l' épreuve qu' il subit .", "l'|épreuve|qu'|il|subit|."),
        ("Aujourd'hui, quelqu'un vient jusqu'ici", "Aujourd'hui|,|quelqu'un|vient|jusqu'|ici"),
        ("Viendra-t-il ? Donne-le-moi", "Viendra|-t-il|?|Donne|-le|-moi"),
        ("un arc-en-ciel, un rendez-vous, celui-ci", "un|arc-en-ciel|,|un|rendez-vous|,|celui-ci"),
        ("ce chef-d'œuvre-là", "ce|chef-d'œuvre|-là"),
        ("M. J.-P. Roux a 3,5 % du n°2...", "M.|J.-P.|Roux|a|3,5|%|du|n°|2|..."),
        ("«\u00a0Oui\u202f!\u00a0»", "«|Oui|!|»"),
        ("voir https://exemple.fr/a.b, merci", "voir|https://exemple.fr/a.b|,|merci"),
    ],
)
def test_tokens(starter, text, forms):
    assert column(starter, text, "form") == forms.split("|")


@pytest.mark.parametrize(
    "text, words",
    [
        ("Il porte la porte.", "porter.v porte.n"),
        ("Nous avions deux avions.", "avoir.v avion.n"),
        ("Cet été, il a été malade.", "été.n malade.a"),
        ("Elle va au marché avec les chevaux du voisin.", "aller.v marché.n cheval.n voisin.n"),
        ("Sa soeur a un grand cœur.", "sœur.n avoir.v grand.a cœur.n"),
        ("Pierre lance une pierre.", "Pierre.np lancer.v pierre.n"),
        ("A Paris, il pleut. Ecoutez bien.", "Paris.np pleuvoir.v écouter.v bien.r"),
        ("LA POLICE A ARRETE LE VOLEUR.", "police.n arrêter.v voleur.n"),
        ("Ils gloubifieront zorgluement les frabulations.", "gloubifier.v zorgluement.r frabulation.n"),
    ],
)
def test_lemmas_in_context(starter, text, words):
    found = column(starter, text, "if(pos != 'x', lemma || '.' || pos, null)")
    assert [word for word in found if word] == words.split()


def test_decomposed_accents_read_as_composed(starter):
    text = "L'élève a révisé sa leçon."
    assert column(starter, unicodedata.normalize("NFD", text), "lemma") == column(starter, text, "lemma")


def test_sentences(starter):
    text = "M. Roux dort. « Viens ! » dit-elle. Quoi ? demanda-t-il. « Non. » Il part."
    query = "select string_agg(form, ' ' order by position) from tokens group by sentence order by sentence"
    assert analysed(starter, [text], query) == [
        ("M. Roux dort .",),
        ("« Viens ! » dit -elle .",),
        ("Quoi ? demanda -t-il .",),
        ("« Non . »",),
        ("Il part .",),
    ]


def test_multiword_entries(starter):
    text = "Ils ont mis en place un marché de pommes de terre. La mise en place dure."
    entries = column(starter, text, "expression")
    assert entries[:12] == [None] * 2 + ["mettre en place"] * 3 + [None] * 3 + ["pomme de terre"] * 3 + [None]
    assert "mettre en place" not in entries[12:]


def scrambled_passages(count):
    rng = random.Random(0)
    parts = [
        "le",
        "chat",
        "pomme",
        "de",
        "terre",
        "Jean",
        "l'",
        "est",
        "vu",
        "-il",
        "é\u0301",
        "😀",
        "3,5",
        "日本",
    ]
    parts += [*" " * 25, *".!»,'-[\\", "\n", "\u00a0", "\u200b", "\x00"]
    return ["".join(rng.choices(parts, k=rng.randrange(60))) for _ in range(count)]


def test_offsets_cover_the_text_in_order(starter):
    texts = scrambled_passages(300)
    found = analysed(starter, texts, "select id, start, stop, form from tokens order by id, position")
    rebuilt, ends = [""] * len(texts), [0] * len(texts)
    for number, start, stop, form in found:
        assert start > ends[number] and texts[number][start - 1 : stop] == form
        rebuilt[number] += form
        ends[number] = stop
    blanks = dict.fromkeys(map(ord, " \n\u00a0\u200b\x00"))
    assert rebuilt == [text.translate(blanks) for text in texts]


@pytest.mark.parametrize("model", ["tokens", "links"])
def test_a_passage_is_analysed_alike_in_any_company(starter, model):
    """The windows stream across passages and across DuckDB's chunks of 2,048 rows."""
    texts = scrambled_passages(1500)
    query = f"select * from {model} order by all"
    forwards = analysed(starter, texts, query)
    backwards = analysed(starter, texts[::-1], query)
    assert len(forwards) > 200
    assert sorted(((len(texts) - 1 - number, *rest) for number, *rest in backwards), key=repr) == sorted(
        forwards, key=repr
    )


def test_every_window_streams(starter):
    """A window that does not stream holds all the tokens again, and need not keep their order."""
    starter.require("tokens")
    [(_, plan)] = starter.connection.execute(
        "explain (format json) " + compose("from tokens", {"passages": "select 1 as id, 'Il dort.' as text"})
    ).fetchall()
    assert '"STREAMING_WINDOW"' in plan
    assert '"WINDOW"' not in plan
