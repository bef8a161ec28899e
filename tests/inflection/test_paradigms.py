"""The stored forms, and the functions on single words."""

import pytest

from wodis.engine.quoting import literal

TENSES = "present imperfect past future conditional subjunctive past_subjunctive imperative"


def slots(session, word, role):
    [(forms,)] = session.rows("select forms from paradigms where key = paradigm_key(?, ?)", [word, role])
    return forms.split("|")


def test_a_key_has_one_row_so_that_no_join_doubles_a_substitute(starter):
    [(rows, keys)] = starter.rows("select count(*), count(distinct key) from paradigms")
    assert rows == keys > 100_000


@pytest.mark.parametrize(
    ("word", "role", "expected"),
    [
        ("examen", "n", "examen||examens|"),
        ("œil", "n", "œil||yeux|"),
        ("heure", "n", "|heure||heures"),
        ("période", "n", "|période||périodes"),
        ("acteur", "n", "acteur|actrice|acteurs|actrices"),
        ("vacances", "n", "|||vacances"),
        ("humain", "n", "humain||humains|"),
        ("social", "a", "social|sociale|sociaux|sociales"),
        ("petit", "a", "petit|petite|petits|petites"),
        ("méfiant", "a", "méfiant|méfiante|méfiants|méfiantes"),
        ("tendu", "a", "tendu|tendue|tendus|tendues"),
    ],
)
def test_slots_skip_abbreviations_and_fill_gaps(starter, word, role, expected):
    assert slots(starter, word, role)[:4] == expected.split("|")


@pytest.mark.parametrize("verb", ["aller", "boire", "jeter", "haïr", "être"])
def test_a_verb_has_each_form_of_the_lefff_in_its_slot(starter, verb):
    found = slots(starter, verb, "v")
    conjugated = starter.rows(
        "select form, tense, number, person from forms where lemma = ? and pos = 'v' and person > 0", [verb]
    )
    assert len(conjugated) >= 45
    for form, tense, number, person in conjugated:
        place = 6 * (TENSES.split().index(tense) + 1) + person - 1 + 3 * (number == "p")
        assert form in found[place::54]


@pytest.mark.parametrize(
    ("word", "pos"),
    [(verb, "v") for verb in ("parler", "manger", "lancer", "finir")]
    + [(word, "a") for word in ("heureux", "vital", "actif", "dernier", "cruel", "ancien", "gris", "rare")],
)
def test_guessing_a_regular_word_gives_the_lefffs_forms(starter, word, pos):
    [(guessed,)] = starter.rows("select guessed_forms(?, ?)", [word, pos])
    assert guessed.split("|") == slots(starter, word, pos)


def test_elision_knows_mute_and_aspirated_h(starter):
    eliding = (
        "ami École œuvre yeux homme heure hôtel habitude histoire honneur horreur humeur huile hiver héroïne "
        "hériter hésiter herbe haleine harmonie hameçon hallucination hypothèse humain hôpital horizon hymne"
    )
    others = (
        "maison yaourt onzième haine hasard hauteur héros honte hache hall halte hameau hâte haleter hangar "
        "hiérarchie hibou hideux hisser hors housse hurler humer heurter hérisson hernie hocher huit huée"
    )
    words = [*eliding.split(), *others.split(), ""]
    found = starter.rows(f"select word from unnest({literal(words)}) t (word) where starts_with_vowel(word)")
    assert [word for (word,) in found] == eliding.split()
