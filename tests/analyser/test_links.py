"""The grammar: each construction gives the triples that its tree would."""

import pytest

from tests.analyser.passages import analysed

CASES = {
    "Le juge écoute un témoin.": "écouter sujet juge; écouter objet témoin",
    "Le témoin a été entendu par le juge.": "entendre objet témoin; entendre par juge",
    "Le train est arrivé.": "arriver sujet train",
    "Le chat s'est caché.": "cacher sujet chat; cacher objet se",
    "Cette maison est très grande.": "maison attribut grand; grand modifieur très",
    "Le chêne est un arbre.": "chêne attribut arbre",
    "Le chat est dans le jardin.": "chat dans jardin",
    "Il devient célèbre.": "devenir attribut célèbre",
    "Il visite le cabinet du notaire.": "visiter objet cabinet; cabinet de notaire",
    "Voici un petit chien noir.": "voici objet chien; chien modifieur petit; chien modifieur noir",
    "Il porte une veste de laine verte.": "porter objet veste; veste de laine; laine modifieur vert",
    "Il porte un manteau de laine vert.": "porter objet manteau; manteau de laine; manteau modifieur vert",
    "Elle donne un livre à son frère.": "donner objet livre; donner à frère",
    "Elle critique l'accès au dossier.": "critiquer objet accès; accès à dossier",
    "Il vend des poires, des prunes et des figues.": "vendre objet poire; poire et prune; poire et figue",
    "Elle chante ou pleure.": "chanter ou pleurer",
    "Il veut essayer de dormir.": "vouloir objet essayer; essayer de dormir",
    "Je crois que le vent souffle.": "croire que souffler; souffler sujet vent",
    "Le garçon qui chante regarde la mer.": (
        "garçon modifieur chanter; regarder sujet garçon; regarder objet mer"
    ),
    "Il ne mange pas de viande.": "manger modifieur ne; manger modifieur pas; manger objet viande",
    "Demain, répondit le marin.": "répondre sujet marin; répondre modifieur demain",
    "Il épluche une pomme de terre.": "éplucher objet pomme; pomme de terre; éplucher objet pomme de terre",
    "Il dort. La nuit.": "",
}


@pytest.fixture(scope="module")
def triples(starter):
    query = "select id, concat_ws(' ', head, relation, dependent) from links"
    return analysed(starter, list(CASES), query)


@pytest.mark.parametrize("number, text", list(enumerate(CASES)))
def test_construction(triples, number, text):
    expected = CASES[text].split("; ") if CASES[text] else []
    assert sorted(triple for passage, triple in triples if passage == number) == sorted(expected)


def test_positions_point_at_the_words(starter):
    query = "select head_position, relation, dependent_position from links order by all"
    assert analysed(starter, ["Il pleut. Le juge écoute un témoin."], query) == [
        (6, "objet", 8),
        (6, "sujet", 5),
    ]


def test_a_sentence_of_any_length_is_parsed(starter):
    [(count,)] = analysed(starter, ["le juge écoute un témoin ; " * 1000], "select count(*) from links")
    # A link is lost only where the sentence is cut, every 500 tokens.
    assert 2000 - 12 <= count <= 2000


def test_scores_on_a_treebank_that_was_not_trained_on(shared):
    from benchmarks.analyser import scores
    from wodis.engine.session import Session

    lemmas, pairs = scores(Session(), shared / "treebanks" / "ud_gsd.conllu.gz")
    assert lemmas >= 0.95
    assert pairs >= 0.72
