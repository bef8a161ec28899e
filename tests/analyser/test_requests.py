"""Finding a request's target."""

import unicodedata

import pytest

NFD = unicodedata.normalize("NFD", "Le détenu a été [libéré] hier.")
# The sentence, `target` and `pos`; then the target as written, with its lemma and part of speech.
FOUND = [
    ("La police a [arrêté] le voleur.", None, None, "arrêté arrêter.v"),
    ("La police a arrêté le voleur.", "arrêter", None, "arrêté arrêter.v"),
    ("La police a arrêté le voleur.", " Arrêté ", None, "arrêté arrêter.v"),
    ("Les avocats plaident.", "avocat.n", None, "avocats avocat.n"),
    ("Un avocat parle aux avocats.", "avocats", None, "avocats avocat.n"),
    ("[Mange]-t-il ?", None, None, "Mange manger.v"),
    ("Il parle [ doucement ].", None, None, "doucement doucement.r"),
    ("LA POLICE A [ARRÊTÉ] LE VOLEUR.", None, None, "ARRÊTÉ arrêter.v"),
    ("C’est\u00a0l’[œuvre] d’un fou\u202f!", None, None, "œuvre œuvre.n"),
    ("Il a du coeur.", "cœur", None, "coeur cœur.n"),
    (NFD, None, None, unicodedata.normalize("NFD", "libéré") + " libérer.v"),
    ("il puise dans l' [amitié] de ses proches .", "amitié", "n", "amitié amitié.n"),
    ("Ses [yeux] brillent.", "œil", "n", "yeux œil.n"),
    ("Une porte [fermée] le retient.", None, "Adjectif", "fermée fermé.a"),
    ("Une porte [fermée] le retient.", None, "VERB", "fermée fermer.v"),
    ("Le ciel [est] bleu.", None, None, "est être.v"),
    ("L'ex-[ministre] parle.", None, None, "ministre ministre.n"),
    ("Il [s’est arrêté] net.", None, None, "arrêté arrêter.v"),
    ("Il cite [«\u00a0Hamlet\u00a0», ] puis sort.", None, None, "Hamlet Hamlet.np"),
    ("Il a [arrêté.]", None, None, "arrêté arrêter.v"),
    ("Il se dépêche.", "se dépêcher", None, "dépêche dépêcher.v"),
    ("Une [belle plante] pousse.", None, None, "belle plante belle plante.n"),
    ("Il cite [l'auteur].", None, None, "auteur auteur.n"),
    ("Il dit [sic] que [3] le [juge] dort […].", None, None, "juge juge.n"),
    ("Il [le ministre] a démissionné.", "démissionner", None, "démissionné démissionner.v"),
    ("Il cuit des [pommes de terre].", None, None, "pommes de terre pomme de terre.n"),
    ("Il cuit des [pommes] de terre.", None, None, "pommes pomme.n"),
    ("Il cuit des pommes de terre.", "pomme de terre", None, "pommes de terre pomme de terre.n"),
    ("Elle a mis en place un plan.", "mettre en place", None, "mis en place mettre en place.v"),
    ("Il lit au fur et à mesure.", "au fur et à mesure", None, "au fur et à mesure au fur et à mesure.r"),
    ("Il est là aujourd’hui.", "aujourd'hui", None, "aujourd’hui aujourd'hui.r"),
]
REFUSED = [
    ("Rien n'est marqué [3].", None, None, "No target is marked"),
    (None, None, None, "is empty"),
    ("  ", "chat", None, "is empty"),
    ("Le [chat] et le [chien].", None, None, "2 words are in brackets"),
    ("Le chat dort.", "chien", None, "`chien` is not in the sentence"),
    ("Le chat dort.", ".*", None, "`.*` is not in the sentence"),
    ("Un avocat parle à un avocat.", "avocat", None, '"Un [avocat] parle à un avocat."'),
    ("Une pomme de terre, deux pomme de terre.", "pomme de terre", None, '"Une [pomme de terre], deux'),
    ("Un [arrêt]é municipal.", None, None, "[arrêt] is only part of a word"),
    ("Un ar[rêté] municipal.", None, None, "[rêté] is only part of a word"),
    ("Le [chat] dort.", None, "déterminant", "not `déterminant`"),
    ("Le [chat] dort. " + "a" * 5000, None, None, "5,016 characters; the limit is 5,000"),
]


def ask(session, query, requests):
    """The query's rows, for these (sentence, target, pos), numbered from 0."""
    rows = """select number - 1 as id, asked[1] as sentence, asked[2] as target, asked[3] as pos
        from unnest($1::varchar[][]) with ordinality as given (asked, number)"""
    return session.rows(query, [[list(request[:3]) for request in requests]], bind={"requests": rows})


@pytest.fixture(scope="module")
def targets(starter):
    query = "select id, text, start, stop, form, lemma, pos, problem from query_targets order by id"
    return ask(starter, query, FOUND + REFUSED)


def test_every_request_has_one_row(targets):
    assert [row[0] for row in targets] == list(range(len(FOUND + REFUSED)))


@pytest.mark.parametrize("number", range(len(FOUND)), ids=[case[0] for case in FOUND])
def test_target_is_found(targets, number):
    sentence, *_, expected = FOUND[number]
    _, text, start, stop, form, lemma, pos, problem = targets[number]
    assert (f"{form} {lemma}.{pos}", problem) == (expected, None)
    assert text[start - 1 : stop] == form
    # Only the target's own brackets go.
    assert len(sentence) - len(text) in (0, 2)
    assert text.replace("[", "").replace("]", "") == sentence.replace("[", "").replace("]", "")


@pytest.mark.parametrize("number", range(len(REFUSED)), ids=[case[3] for case in REFUSED])
def test_refusal_names_its_cause(targets, number):
    *_, lemma, _, problem = targets[len(FOUND) + number]
    assert lemma is None
    assert REFUSED[number][3] in problem


def test_tokens_mark_the_target_alone(starter):
    query = "select id, form, lemma, pos from query_tokens where is_target order by id, position"
    requests = [("Un avocat parle aux avocats.", "avocats", None), ("Le ciel [est] bleu.", None, None)]
    assert ask(starter, query, requests) == [(0, "avocats", "avocat", "n"), (1, "est", "être", "v")]


def test_links_are_those_that_leave_the_target(starter):
    query = "select id, relation, is_head, lemma from query_links order by id, position"
    requests = [
        ("La police a [arrêté] le voleur dans la rue.", None, None),
        ("Il cuit une [pomme de terre] rouge.", None, None),
        ("Il cuit une [pomme] de terre.", None, None),
        ("Il [se] trompe [ici].", None, None),
    ]
    assert ask(starter, query, requests) == [
        (0, "sujet", True, "police"),
        (0, "objet", True, "voleur"),
        (0, "dans", True, "rue"),
        (1, "objet", False, "cuire"),
        (1, "modifieur", True, "rouge"),
        (2, "objet", False, "cuire"),
        (2, "de", True, "terre"),
    ]
