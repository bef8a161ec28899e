"""A few rivers and lawyers: counts, sentences and synsets small enough to work out by hand."""

from tests.tables import add_source, make_warehouse

SCRIPT = "<script>alert(1)</script>"
BOOKS = [
    ("fleuve", "n", "modifieur", "large", "a", 8),
    ("fleuve", "n", "modifieur", "petit", "a", 2),
    ("rivière", "n", "modifieur", "petit", "a", 6),
    ("rivière", "n", "modifieur", "large", "a", 2),
    ("traverser", "v", "objet", "fleuve", "n", 4),
    ("traverser", "v", "objet", "rivière", "n", 4),
    ("fleuve", "n", "et", "rivière", "n", 1),
    ("rivière", "n", "et", "fleuve", "n", 2),
    ("cabinet", "n", "de", "avocat", "n", 5),
    ("plaider", "v", "sujet", "avocat", "n", 7),
    ("plaider", "v", "sujet", "défenseur", "n", 4),
    ("plaider", "v", "sujet", "juriste", "n", 3),
    ("juriste", "n", "modifieur", "grand", "a", 2),
    ("défenseur", "n", "modifieur", "grand", "a", 2),
    ("fruit", "n", "modifieur", "grand", "a", 2),
    ("fruit", "n", "modifieur", "mûr", "a", 9),
    (SCRIPT, "n", "modifieur", "mûr", "a", 3),
    ("manger", "v", "objet", "=1+1", "n", 2),
]
PRESS = [("fleuve", "n", "modifieur", "large", "a", 2), ("fleuve", "n", "modifieur", "côtier", "a", 1)]
SYNSETS = {
    "00000001-n": ["avocat", "défenseur", "juriste"],
    "00000002-n": ["avocat", "fruit", SCRIPT],
    "00000003-n": ["avocat", "juriste"],
    "00000004-n": ["fleuve", "rivière", "fruit"],
}


def sentence(line, text, words, links):
    """A row of source_sentences, from (form, lemma, pos) words and (head, relation, dependent) links."""
    placed, done = [], 0
    for form, lemma, pos in words:
        start = text.index(form, done)
        done = start + len(form)
        placed.append({"lemma": lemma, "pos": pos, "start": start + 1, "stop": done})
    named = [dict(zip(("head", "relation", "dependent"), link, strict=True)) for link in links]
    return "rives.txt", line, text, placed, named


FLEUVE, LARGE = ("fleuve", "fleuve", "n"), ("large", "large", "a")
BOOK_SENTENCES = [
    sentence(1, "Ce fleuve mène à un large fleuve.", [FLEUVE, LARGE, FLEUVE], [(3, "modifieur", 2)]),
    sentence(4, f"Été {SCRIPT} \x1b[31m: des Fleuves, large!", [("Fleuves", "fleuve", "n"), LARGE], []),
]
PRESS_SENTENCES = [
    sentence(9, "Un fleuve large, ouf.", [FLEUVE, LARGE, ("ouf", "ouf", "a")], [(1, "modifieur", 2)])
]


def make_world(folder, content=None):
    session = make_warehouse(folder, content)
    add_source(session, "books", source_triples=BOOKS, source_sentences=BOOK_SENTENCES)
    add_source(session, "press", source_triples=PRESS, source_sentences=PRESS_SENTENCES)
    add_source(
        session,
        "net",
        "wordnet",
        source_synsets=[(synset, "n", None, None) for synset in SYNSETS],
        source_synset_words=[(synset, lemma, "n") for synset, lemmas in SYNSETS.items() for lemma in lemmas],
        source_synset_relations=[("00000003-n", "hypernym", "00000001-n")],
    )
    return session
