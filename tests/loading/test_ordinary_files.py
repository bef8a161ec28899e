"""However a file was saved, every reader gives the values of the clean one."""

import pytest

from tests.loading import samples
from tests.loading.forms import FORMS
from wodis.readers import semdis
from wodis.readers.batches import table_batches
from wodis.readers.conllu import parse_sentences, sentence_blocks
from wodis.readers.freedict import read_translations
from wodis.readers.sentences import read_items
from wodis.readers.thesaurus import read_pairs
from wodis.readers.triples import triples_table
from wodis.readers.wordnets import read_wordnet


def triples(file):
    batches = table_batches(triples_table(file))
    return [tuple(row.values())[1:] for batch in batches for row in batch.to_pylist()]


def trees(file):
    sentences = (s for block in sentence_blocks(file) for s in parse_sentences(file.name, *block))
    return [(sentence.text, [word.lemma for word in sentence.words]) for sentence in sentences]


def wordnet_words(file):
    return [word for *_, word in read_wordnet(file).words]


def pairs(file):
    return [(pair.lemma, pair.related) for pair in read_pairs(file)]


WORDS = ["cœur", "chef-d'œuvre", "être"]
READERS = {
    "triples": (
        triples,
        samples.TRIPLES,
        [
            ("cœur_nc", "de", "l'été_nc", "1200", "", ""),
            ("manger_v", "objet", "pomme_de_terre_nc", "3", "", ""),
        ],
    ),
    "named triples": (
        triples,
        samples.NAMED_TRIPLES,
        [("cœur", "de", "l'été", "1200", "n", "n"), ("manger", "objet", "pomme de terre", "3", "v", "n")],
    ),
    "CoNLL-U": (
        trees,
        samples.CONLLU,
        [("cœurs légers", ["cœur", "léger"]), ("Partons aujourd'hui", ["partir", "aujourd'hui"])],
    ),
    "WOLF": (wordnet_words, samples.WOLF, WORDS),
    "OMW": (wordnet_words, samples.OMW, WORDS),
    "WN-LMF": (wordnet_words, samples.LMF, [*WORDS, "heart", "being"]),
    "Princeton": (wordnet_words, samples.PRINCETON, ["heart", "blood_pump", "being"]),
    "MyThes": (pairs, samples.MYTHES, [("cœur", "centre"), ("cœur", "âme"), ("cœur", "chef-d'œuvre")]),
    "pairs": (pairs, samples.PAIRS, [("cœur", "âme"), ("cœur", "chef-d'œuvre")]),
    "FreeDict": (
        lambda file: [(row[1], row[4]) for row in read_translations(file)],
        samples.FREEDICT,
        [("cœur", "Herz"), ("l'âme", "Herz"), ("l'âme", "Seele")],
    ),
    "gold": (
        semdis.read_gold,
        samples.GOLD,
        [
            ("cœur", "n", "8", "âme", 7.0),
            ("cœur", "n", "8", "chef-d'œuvre", 0.5),
            ("léger", "a", "9", "fin", 1.0),
        ],
    ),
    "answers": (
        semdis.read_answers,
        samples.ANSWERS,
        [("cœur", "n", "8", 1, "âme"), ("cœur", "n", "8", 2, "chef-d'œuvre"), ("léger", "a", "9", 1, "fin")],
    ),
    "mapping": (semdis.read_mapping, samples.MAPPING, [("lasser", "v", "s'écœurer", "écœurer")]),
    "SemDis": (read_items, samples.SEMDIS, [("8", "l' été au [cœur] .", "cœur", "n")]),
    "sentence table": (read_items, samples.SENTENCE_TABLE, [("8", "L'été, au cœur.", "cœur", "n")]),
    "sentence lines": (
        read_items,
        samples.SENTENCE_LINES,
        [(1, "L'été, au [cœur].", None, None), (2, "Un pas [léger].", None, None)],
    ),
}
# FreeDict's reader takes the languages from the file's name.
NAME = "freedict-fra-deu"


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("reader", READERS)
def test_every_form_in_every_reader(opened, reader, form):
    read, text, expected = READERS[reader]
    if form == "Windows-1252":
        # Readers keep the curly apostrophe; SQL straightens it in lemmas, as the test below shows.
        expected = _curly(expected)
    assert list(read(opened(FORMS[form](text), NAME))) == expected


def _curly(value):
    if isinstance(value, list | tuple):
        return type(value)(map(_curly, value))
    return value.replace("'", "’") if isinstance(value, str) else value


@pytest.mark.parametrize(
    ("kind", "text", "table", "columns", "expected"),
    [
        ("triples", samples.TRIPLES, "source_triples", "dependent", ["l'été", "pomme de terre"]),
        ("conllu", samples.CONLLU, "source_triples", "dependent", ["aujourd'hui", "léger"]),
        ("wordnet", samples.WOLF, "source_synset_words", "lemma", ["chef-d'œuvre", "cœur", "être"]),
        ("thesaurus", samples.MYTHES, "source_thesaurus", "related", ["centre", "chef-d'œuvre", "âme"]),
        ("translations", samples.FREEDICT, "source_translations", "lemma", ["cœur", "l'âme"]),
    ],
    ids=lambda value: value if value in ("triples", "conllu", "wordnet", "thesaurus", "translations") else "",
)
def test_a_windows_file_stores_plain_lemmas(warehouse, saved, kind, text, table, columns, expected):
    warehouse.load(kind, saved(FORMS["Windows-1252"](text.replace("\n", "\r\n")), NAME))
    assert [word for (word,) in warehouse.stored(table, columns)] == expected
