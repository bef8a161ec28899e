"""`load thesaurus` and `load translations`."""

import pytest

from tests.loading.samples import CONLLU, FREEDICT, MYTHES, TRIPLES
from wodis.readers.thesaurus import read_pairs


def test_mythes_keeps_meanings_and_positions_whatever_count_it_states(warehouse, saved):
    content = "UTF-8\nfin|1\n(Adjectif Nom)|mince|fin|gros (antonyme)\n(?)|bout (familier)\n"
    content += "à|3\n(Preposition)|chez\n"
    warehouse.load("thesaurus", saved(content))
    assert warehouse.stored("source_thesaurus") == [
        ("fin", "a", 1, 1, "synonym", "mince", None),
        ("fin", "a", 1, 3, "antonym", "gros", None),
        ("fin", "n", 1, 1, "synonym", "mince", None),
        ("fin", "n", 1, 3, "antonym", "gros", None),
        ("fin", None, 2, 1, "synonym", "bout", None),
        ("à", "x", 1, 1, "synonym", "chez", None),
    ]


@pytest.mark.parametrize(
    ("named", "actual"), [("ISO8859-15", "iso8859-15"), ("ISO8859-1", "cp1252"), ("ISO8859-15", "utf-8")]
)
def test_mythes_names_its_encoding(opened, named, actual):
    pairs = read_pairs(opened(MYTHES.replace("UTF-8", named).encode(actual)))
    assert [(pair.lemma, pair.related) for pair in pairs][1] == ("cœur", "âme")


def test_a_folder_is_read_without_its_index(warehouse, saved):
    folder = saved(MYTHES, "th.dat").parent
    (folder / "th.idx").write_text("UTF-8\n1\ncœur|6\n", encoding="utf-8")
    assert "give the .dat file" in warehouse.refusal("thesaurus", folder / "th.idx").cause
    warehouse.load("thesaurus", folder)
    assert len(warehouse.stored("source_thesaurus")) == 3


def test_jeuxdemots(warehouse, saved):
    content = (
        " **** notes ; on ; the ; dump\n// more\n\navocat>fruit ; poire ; 1 200\navocat ; juriste ; 2,5\n"
    )
    warehouse.load("thesaurus", saved(f"{content}avocat ; juge ; -30\n".encode("latin-1")))
    assert warehouse.stored("source_thesaurus", "lemma, related, weight") == [
        ("avocat", "juriste", 2.5),
        ("avocat", "poire", 1200),
    ]
    assert warehouse.info().details[0] == "pairs left out for a weight of 0 or less: 1"


@pytest.mark.parametrize(
    ("content", "pos", "relation"),
    [
        ("null,nan\nnull,belle_saison\n", None, "synonym"),
        ("Ma liste, 2024\n\nnull\tnan, belle saison\n\t\n\t\n", None, "synonym"),
        ("SYNONYME;Mot;Note\nnan;null;x\n;;\nbelle saison;null\n", None, "synonym"),
        ("null.n\tnan\nnull\tbelle saison\tnom\n", "n", "synonym"),
        ("mot,contraire\nnull,nan\nnull,belle saison\n", None, "antonym"),
        ("word,related,pos,relation\nnull,nan,ADJ,antonym\nnull,belle saison,a,r_anto\n", "a", "antonym"),
    ],
    ids=range(6),
)
def test_a_users_list(warehouse, saved, content, pos, relation):
    warehouse.load("thesaurus", saved(content))
    assert warehouse.stored("source_thesaurus") == [
        ("null", pos, None, 1, relation, "nan", None),
        ("null", pos, None, 2, relation, "belle saison", None),
    ]


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("a\tb\nseul\n", 2, "'seul' stands alone"),
        ("a\tb\t1\na\tc\t2 ou 3\n", 2, "is not a number"),
        ("a\tb\t1,250\n", 1, "Write 1250 or 1.250"),
        ("a,b,troisième\n", 1, "neither a weight nor a part of speech"),
        ("a\t12\nb\t7\n", 1, "holds numbers, not synonyms"),
        ("a\t" + "b" * 300, 1, "over 200 characters"),
        ("mot,synonyme,relation\na,b,cause\n", 2, "Write synonym or antonym"),
        (MYTHES + "seul\n", 5, "is neither `word|1`"),
        (TRIPLES, None, "load triples"),
        (CONLLU, None, "load conllu"),
    ],
    ids=range(10),
)
def test_faults_are_placed(warehouse, saved, content, line, cause):
    error = warehouse.refusal("thesaurus", saved(content))
    assert error.line == line and cause in error.cause


def test_only_shared_translations_are_kept_in_either_direction(warehouse, saved):
    into_french = (
        "Petit FreeDict+WikDict\n\nquick /x/ <adj>\nrapide, vif\nfast in motion\n\nslow <adj>\nlent\n"
    )
    files = [saved(FREEDICT, "freedict-fra-deu.dict"), saved(into_french, "freedict-eng-fra.dict")]
    warehouse.load("translations", files)
    assert warehouse.stored("source_translations") == [
        ("cœur", "n", "deu", "Herz"),
        ("l'âme", "n", "deu", "Herz"),
        ("rapide", "a", "eng", "quick"),
        ("vif", "a", "eng", "quick"),
    ]
    assert "not a FreeDict+WikDict" in warehouse.refusal("translations", saved(MYTHES)).cause
