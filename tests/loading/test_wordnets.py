"""`load wordnet`."""

import pytest

from tests.loading.samples import LMF, OMW, PRINCETON, TRIPLES, WOLF, WORD_ROWS, wolf
from wodis import WodisError
from wodis.readers.debris import clean_words

HEART, BEING = "00000001-n", "00000002-n"
SHIFTED = PRINCETON.replace("00000002", "00000003")


def test_wolf_with_inverses_empty_synsets_and_adverbs(warehouse, saved):
    content = WOLF.replace("</WN>\n", wolf(("00000003-b", ["_EMPTY_"], [])).partition("<WN>\n")[2])
    warehouse.load("wordnet", saved(content))
    assert warehouse.stored("synset_words", "*") == WORD_ROWS
    assert warehouse.stored("synset_relations", "*") == [
        (HEART, "holo_part", BEING),
        (BEING, "mero_part", HEART),
    ]
    assert warehouse.stored("synsets", "synset, pos, gloss")[-1] == ("00000003-r", "r", "sense 00000003")


def test_omw_words_take_princetons_relations_and_english(warehouse, saved):
    warehouse.load("wordnet", [saved(OMW), saved(PRINCETON, "data.noun")], glosses=False)
    assert warehouse.stored("source_synset_words") == WORD_ROWS
    assert warehouse.stored("source_synsets") == [
        (HEART, "n", "heart, blood pump", None),
        (BEING, "n", "being", None),
    ]
    assert warehouse.stored("source_synset_relations") == [
        (HEART, "holo_part", BEING),
        (HEART, "hypernym", BEING),
    ]
    assert list(warehouse.info().licence) == ["CC0; WordNet licence"]


def test_an_omw_file_that_went_through_a_spreadsheet(warehouse, saved):
    quoted = "".join('"' + line.replace("\t", '";"') + '"\n' for line in OMW.splitlines())
    warehouse.load("wordnet", saved(f"Mes mots\n\n{quoted}00000002-n;fra:def;0;ce qui vit\n"))
    assert warehouse.stored("source_synset_words") == WORD_ROWS


def test_lmf_lexicons_meet_on_their_concept_ids(warehouse, saved):
    warehouse.load("wordnet", saved(LMF))
    assert warehouse.stored("source_synset_words") == WORD_ROWS
    assert warehouse.stored("source_synsets", "synset, english") == [(HEART, "heart"), (BEING, "being")]
    assert warehouse.stored("source_synset_relations") == [
        (HEART, "category_domain", BEING),
        (HEART, "near_antonym", BEING),
    ]


def test_words_of_another_language_need_asking_for(warehouse, saved, caplog):
    warehouse.load("wordnet", file := saved(LMF.replace('language="fr"', 'language="oc"')))
    assert warehouse.stored("source_synset_words") == []
    assert "which need --language oc: 3" in caplog.text
    warehouse.load("wordnet", file, language="oc", replace=True)
    assert warehouse.stored("source_synset_words") == WORD_ROWS


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("sucre#les diff.c3.a9rentes formes", []),
        ("Portail:Lingerie", []),
        ("&lt;big&gt;=&lt;/big&gt;", []),
        ("disque (album", []),
        ("a" * 300, []),
        ("vitamine B&lt;sub&gt;6&lt;/sub&gt;", ["vitamine B6"]),
        ("c&amp;#339;ur", ["cœur"]),
        ("c\x9cur", ["cœur"]),
        ("guide_d%27onde", ["guide_d'onde"]),
        ("plongeon_(oiseau)", ["plongeon"]),
        ("maire ; bourgmestre", ["maire", "bourgmestre"]),
        ("suinter, sécréter", ["suinter", "sécréter"]),
        ("felis|fr: chat|nl=kat", ["felis", "chat"]),
        ("« guerre sale »", ["guerre sale"]),
        ("décevant]]", ["décevant"]),
        *((word, [word]) for word in ("C#", "24/7", "ap. J.-C.", "œil pour œil, dent pour dent", "null")),
    ],
)
def test_debris(written, words):
    assert clean_words(written) == words


def test_debris_is_counted_and_spellings_are_merged(warehouse, saved):
    common = ("00000001-n", ["Pomme_de_terre", "pomme de terre", "x#y", "patate (légume)"], [])
    warehouse.load(
        "wordnet", saved(wolf(common, (BEING, ["paris", "Paris"], [("instance_hypernym", HEART)])))
    )
    assert warehouse.stored("source_synset_words", "lemma") == [("Paris",), ("patate",), ("pomme de terre",)]
    assert (
        warehouse.info().details[0]
        == "words with wiki debris, left out: 1, words with wiki debris, cleaned: 1"
    )


def test_relations_on_other_ids_are_refused_in_any_order(warehouse, saved):
    error = warehouse.refusal(
        "wordnet", [words := saved(OMW, "fr.tab"), shifted := saved(SHIFTED, "data.noun")]
    )
    assert (error.file, error.line) == (str(words), 4)
    assert "1 of the 2 noun synsets" in error.cause and "Debian's wordnet-base" in error.cause
    warehouse.load("wordnet", shifted)
    assert warehouse.refusal("wordnet", words).line == 4
    warehouse.load("wordnet", words, source="data", replace=True)
    with pytest.raises(WodisError, match="do not use the same ids"):
        warehouse.load("wordnet", shifted, source="links")
    warehouse.load("wordnet", saved(PRINCETON), source="links")
    assert (BEING, "hyponym", HEART) in warehouse.stored("synset_relations", "*")


def test_a_cycle_may_close_through_the_warehouse(warehouse, saved):
    warehouse.load("wordnet", saved(PRINCETON), source="first")
    turned = saved(wolf((BEING, ["être"], [("hypernym", HEART)])))
    assert "cycle" in warehouse.refusal("wordnet", turned).cause
    warehouse.load("wordnet", turned, source="first", replace=True)
    assert warehouse.stored("source_synset_relations") == [(BEING, "hypernym", HEART)]


def test_wordnets_own_cycle_is_mended(warehouse, saved):
    one, other = "02422663-v", "02423762-v"
    content = wolf((one, ["retenir"], [("hypernym", other)]), (other, ["inhiber"], [("hypernym", one)]))
    warehouse.load("wordnet", saved(content))
    assert warehouse.stored("source_synset_relations") == [(other, "hypernym", one)]


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (
            wolf((HEART, ["a"], [("hypernym", BEING)]), (BEING, ["b"], [("hypernym", HEART)])),
            4,
            "form a cycle",
        ),
        (wolf((HEART, ["a"], [("hypernym", HEART)])), 4, f"cycle: {HEART} > {HEART}"),
        (wolf((HEART, ["a"], [("hypernym", "99999999-n")])), 4, "link to 99999999-n, which no file defines"),
        (PRINCETON.replace("@ 00000002", "@ 00000009"), 2, "link to 00000009-n, which no file defines"),
        (PRINCETON[:-30], 3, "not a whole line"),
        (LMF.replace('target="omw-en-00000002-n"', 'target="x"'), 15, "link to x, which no file defines"),
        (LMF.replace('synset="fr-2"', 'synset="fr-9"'), 6, "fr-9, which no <Synset> defines"),
        (LMF.replace('writtenForm="être"', ""), 6, "writtenForm"),
        (WOLF.replace(f"<ID>eng-30-{BEING}</ID>", ""), 5, "has no <ID>"),
        (WOLF[:-30], 5, "truncated"),
        (OMW + "1-n\tfra:lemma\tmot\n", 5, "is not a line such as"),
        (TRIPLES, None, "Use `wodis-sql load triples`"),
        ("<WN></WN>", None, "it has no synset"),
    ],
    ids=range(13),
)
def test_faults_are_placed(warehouse, saved, content, line, cause):
    error = warehouse.refusal("wordnet", saved(content))
    assert error.line == line and cause in error.cause


@pytest.mark.parametrize("name", ["wolf-excerpt.xml", "wonef-excerpt.xml", "wn-lmf-mini.xml"])
def test_every_sample_loads(warehouse, shared, name):
    content = (file := shared / "formats" / name).read_text(encoding="utf-8")
    warehouse.load("wordnet", file)
    # The WN-LMF sample states four of its eight concepts in two languages.
    assert len(warehouse.stored("source_synsets")) == (content.count("<SYNSET>") or 8)
    assert warehouse.rows("select count(*) > 0 from synset_relations where relation = 'hyponym'") == [(True,)]
