"""Which words are offered, on lexicons small enough to work out by hand."""

import pytest

from tests.tables import add_source
from wodis.maintenance.settings import change_settings


def forms(**lemmas):
    return [(lemma, pos, "", "", 0, "") for pos, words in lemmas.items() for lemma in words.split()]


def thesaurus(pos, lemma, *related, relation="synonym", meaning=1):
    return [(lemma, pos, meaning, place, relation, word, None) for place, word in enumerate(related, 1)]


def offers(session, target):
    query = "select lemma, origin from blend_offers join lexicon_entries using (entry) where target = $1"
    return dict(session.rows(query, [target]))


def test_a_link_weighs_less_between_words_with_many_synonyms(tiny):
    session = tiny(source_thesaurus=thesaurus("n", "chat", "matou", "minet", "félin", "greffier"))
    assert session.rows("select distinct strength from lexicon_links") == [(0.5,)]


def test_a_synonym_of_a_synonym_is_offered(tiny):
    session = tiny(source_thesaurus=thesaurus("n", "chat", "matou", "minet"))
    assert offers(session, "matou") == {"chat": "tiny", "minet": "second degree"}


def test_a_mixed_thesaurus_line_offers_no_wrong_part_of_speech(tiny):
    line = ["lit", "étendre"]
    session = tiny(
        source_forms=forms(n="couche lit", v="étendre"),
        source_thesaurus=thesaurus("n", "couche", *line) + thesaurus("v", "couche", *line),
    )
    assert offers(session, "couche") == {"lit": "tiny"}


def test_the_targets_own_forms_are_not_offered(tiny):
    session = tiny(
        source_forms=[*forms(n="étude études travail"), ("étude", "n", "", "", 0, "s")],
        source_thesaurus=thesaurus("n", "étude", "études", "etude", "étude de cas", "travail"),
    )
    assert offers(session, "étude") == {"travail": "tiny"}


def test_no_antonym_is_offered_nor_its_synonyms(tiny):
    session = tiny(
        source_synset_words=[("1-a", word, "a") for word in ("incorrect", "correct", "faux")],
        source_thesaurus=thesaurus("a", "correct", "juste")
        + thesaurus("a", "faux", "vrai", relation="antonym")
        + thesaurus("a", "incorrect", "erroné")
        + thesaurus("a", "erroné", "vrai"),
    )
    assert {"faux", "erroné"} <= set(offers(session, "incorrect"))
    assert not {"correct", "juste"} & set(offers(session, "incorrect"))
    assert "vrai" not in offers(session, "faux")


def test_a_prefix_makes_no_antonym_of_a_listed_synonym(tiny):
    session = tiny(source_thesaurus=thesaurus("v", "nommer", "dénommer"))
    assert offers(session, "nommer") == {"dénommer": "tiny"}


def test_a_participle_takes_the_synonyms_of_its_verb(tiny):
    participles = [(verb, "v", "v", "Kms", 2, "é") for verb in ("poser", "fixer")]
    session = tiny(
        source_forms=participles + forms(a="posé fixé"), source_thesaurus=thesaurus("v", "poser", "fixer")
    )
    assert offers(session, "posé") == {"fixé": "participle"}


@pytest.mark.parametrize(("objects", "expected"), [(1, "s'enfuir"), (9, None)])
def test_a_verb_seen_mostly_with_se_is_pronominal(tiny, objects, expected):
    session = tiny(
        source_thesaurus=thesaurus("v", "fuir", "s'enfuir"),
        source_triples=[
            ("enfuir", "v", "objet", "se", "x", 9),
            ("enfuir", "v", "objet", "pays", "n", objects),
        ],
    )
    assert session.rows("select pronominal from substitute_profiles where lemma = 'enfuir'") == [(expected,)]


def test_a_plain_list_counts_whatever_the_lefff_says(tiny):
    session = tiny(source_forms=forms(n="avocat", a="baveux"))
    add_source(session, "argot", source_thesaurus=thesaurus(None, "avocat", "baveux", meaning=None))
    assert session.rows("select pos, origin, own_list from blend_offers where target = 'avocat'") == [
        ("n", "argot", 1)
    ]


def test_a_word_in_no_lexicon_takes_its_neighbours(tiny):
    triples = [
        (verb, "v", "objet", noun, "n", 20) for verb in ("lire", "ouvrir") for noun in ("blog", "livre")
    ]
    session = tiny(source_forms=forms(n="livre"), source_triples=triples)
    assert offers(session, "blog") == {"livre": "neighbour"}


@pytest.mark.parametrize(("times", "expected"), [(2, {"jour", "mardi"}), (3, {"jour"})])
def test_a_word_listed_beside_the_target_needs_a_tie_of_its_own(tiny, times, expected):
    session = tiny(
        source_thesaurus=thesaurus("n", "jour", "lundi", "mardi"),
        source_triples=[
            (other, "n", "et", "lundi", "n", count) for other, count in (("mardi", times), ("jour", 9))
        ]
        + [("lundi", "n", "modifieur", "prochain", "a", 9)],
    )
    assert set(offers(session, "lundi")) == expected


def test_a_grammatical_verb_needs_a_strong_tie(tiny):
    others = [f"ch{vowel}{consonant}er" for vowel in "aeiouy" for consonant in "bdflmp"]
    session = tiny(
        source_thesaurus=thesaurus("v", "aimer", "vouloir", *others) + thesaurus("v", "désirer", "vouloir")
    )
    assert "vouloir" in offers(session, "désirer")
    assert set(offers(session, "aimer")) - {"désirer"} == set(others)


def test_a_wordnets_foreign_words_are_not_offered(tiny):
    words = ("lundi", "poniedziałek", "måndag", "jour de sœur")
    session = tiny(source_synset_words=[("1-n", word, "n") for word in words])
    assert set(offers(session, "lundi")) == {"jour de sœur"}


def test_only_the_likeliest_are_kept_and_all_of_a_plain_list(tiny):
    session = tiny(
        source_forms=forms(n="chat"), source_thesaurus=thesaurus("n", "matou", "chat", "minet", "coureur")
    )
    assert set(offers(session, "chat")) == {"matou", "minet", "coureur"}
    change_settings(session, "candidates", "1", [], [], False)
    assert set(offers(session, "chat")) == {"matou"}
    slang = thesaurus(None, "chat", "greffier", "mistigri", meaning=None)
    add_source(session, "argot", source_thesaurus=slang)
    assert set(offers(session, "chat")) >= {"greffier", "mistigri"}
