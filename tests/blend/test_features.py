"""The features against the plain-Python reference, on seeded random lexicons and corpora."""

import math
import random

import numpy as np
import pytest
from scipy import sparse

from tests.blend import reference
from tests.tables import add_source, make_warehouse
from wodis.blend.embeddings import DIMENSIONS, leading_eigenvectors
from wodis.engine.quoting import values

NOUNS = [f"nom{letter}" for letter in "abcdefghijklmn"]
VERBS = ["lire", "voir", "tenir", "porter"]
TARGET = NOUNS[0]
# The sentence `lire [noma] nomb voir`, as the analyser would hand it over.
TOKENS = [(1, "lire", "v"), (2, TARGET, "n"), (3, "nomb", "n"), (4, "voir", "v")]
LINKS = [("objet", False, ("lire", "v")), ("et", True, ("nomb", "n"))]
# Its (cue, role, weight) clues, less those of cues that have no vector.
CLUES = [("lire.v", 3, 0.4), ("lire.v", 12, 0.6), ("N", 5, 0.4), ("~voir.v", 0, 0.55 * 2**-0.35)]
CLOZE_NAMES = {
    "filler": [f"{noun}.n" for noun in NOUNS[:9]],
    "cue": ["lire.v", "N", "~voir.v", "~tenir.v"],
    "gate": [str(role) for role in range(64)],
}
CLOZE = {
    (kind, name): np.random.default_rng([len(kind), number]).standard_normal(96)
    for kind, names in CLOZE_NAMES.items()
    for number, name in enumerate(names)
}
SENTENCE = {
    "query_targets": f"select 1 as id, 2 as position, '{TARGET}' as lemma, 'n' as pos, '' text, 1 as start",
    "query_tokens": "select 1 as id, *, upper(pos) as symbol, position = 2 as is_target from "
    f"({values({'position': 'integer', 'lemma': 'varchar', 'pos': 'varchar'}, TOKENS)})",
    "query_links": values(
        {"id": "integer", "relation": "varchar", "is_head": "boolean", "lemma": "varchar", "pos": "varchar"},
        [(1, relation, is_head, *context) for relation, is_head, context in LINKS],
    ),
}


def unit(vector):
    return vector / np.linalg.norm(vector)


@pytest.fixture(scope="module", params=[1, 2])
def case(request, tmp_path_factory):
    rng = random.Random(request.param)
    pairs = sorted({tuple(rng.sample(NOUNS, 2)) for _ in range(25)} | {(TARGET, noun) for noun in NOUNS[1:4]})
    synsets, translations = ([rng.sample(NOUNS, rng.randint(2, 4)) for _ in range(6)] for _ in range(2))
    triples = []
    for _ in range(120):
        one, other = rng.sample(NOUNS, 2)
        head, relation = rng.choice([((rng.choice(VERBS), "v"), "objet"), ((other, "n"), "et")])
        triples.append((*head, relation, one, "n", rng.choice([1, 1, 2, 7])))
    session = make_warehouse(tmp_path_factory.mktemp("blend") / "w", source_triples=triples)
    add_source(session, "a", source_thesaurus=[(a, "n", 1, 1, "synonym", b, None) for a, b in pairs])
    add_source(
        session,
        "b",
        source_synset_words=[(f"{n}-n", w, "n") for n, words in enumerate(synsets) for w in words],
    )
    add_source(
        session,
        "c",
        source_translations=[
            (w, "n", "deu", f"Wort{n}") for n, words in enumerate(translations) for w in words
        ],
    )
    add_source(session, "d", source_cloze=[(*key, list(vector)) for key, vector in CLOZE.items()])
    rows = session.execute("select * from blend_scores", bind=SENTENCE).df().set_index("substitute")
    return session, rows, reference.synonym_graph(pairs, synsets, translations), reference.Corpus(triples)


def test_lexical_features(case):
    _, rows, graph, _ = case
    offered = set(+graph[TARGET]) - {"nomb"}
    assert offered <= set(rows.index)
    assert not {TARGET, "nomb"} & set(rows.index)
    for word, row in rows.iterrows():
        assert row.lexicons == pytest.approx(reference.scale(graph[TARGET][word] / 10), abs=1e-4)
        assert row.connections == pytest.approx(math.log(1 + len(+graph[word])))
    for word in offered:
        expected = reference.scale(reference.two_steps(graph, TARGET, word))
        assert rows.shared_synonyms[word] == pytest.approx(expected, abs=1e-3)


def test_corpus_features(case):
    _, rows, _, corpus = case
    assert rows.slot_fit.max() > 0
    for word, row in rows.iterrows():
        assert row.similarity == pytest.approx(corpus.similarity((word, "n"), (TARGET, "n")), abs=1e-4)
        assert row.slot_fit == pytest.approx(corpus.slot_fit((word, "n"), LINKS), abs=1e-5)
        assert row.frequency == pytest.approx(math.log(1 + corpus.freq[word, "n"]))


def test_vector_features(case):
    session, rows, graph, corpus = case
    embedded = session.rows("select lemma, vector, company from word_embeddings")
    vector, company = ({row[0]: np.array(row[column]) for row in embedded} for column in (1, 2))
    weights = {
        lemma: corpus.salience((lemma, pos)) / abs(place - 2) ** 0.5
        for place, lemma, pos in TOKENS
        if place != 2 and lemma in company
    }
    gist = sum(weight * company[lemma] for lemma, weight in weights.items()) / sum(weights.values())
    for word in set(rows.index) & set(vector):
        synonyms = sum(strength * vector.get(other, 0) for other, strength in graph[word].items())
        expected = (vector[word] + unit(synonyms)) @ gist
        assert rows.sentence_fit[word] == pytest.approx(expected, abs=1e-4)


def test_cloze_fit(case):
    _, rows, graph, _ = case
    blank = unit(sum(weight * CLOZE["cue", cue] * CLOZE["gate", str(role)] for cue, role, weight in CLUES))
    fillers = {noun: unit(CLOZE["filler", f"{noun}.n"]) for noun in NOUNS[:9]}
    assert set(rows.index) - set(fillers)
    for word, row in rows.iterrows():
        synonyms = [
            strength * fillers[other] for other, strength in (+graph[word]).items() if other in fillers
        ]
        direction = unit(sum(synonyms)) if synonyms else fillers.get(word, np.zeros(96))
        assert row.cloze_fit == pytest.approx(
            (fillers.get(word, direction / 2) + direction / 2) @ blank, abs=1e-4
        )


def test_the_score_is_the_weighted_sum_and_the_evidence_adds_up_to_it(case):
    session, rows, *_ = case
    weights = dict(session.rows("select * from blend_weights"))
    evidence = session.execute("select * from blend_evidence", bind=SENTENCE).df()
    for word, row in rows.iterrows():
        assert row.score == pytest.approx(sum(row[name] * weights[name] for name in weights), abs=1e-3)
        assert row.score == pytest.approx(evidence[evidence.substitute == word].share.sum(), abs=1e-3)


def test_the_factorisation_recovers_a_matrix_of_low_rank():
    rng = np.random.default_rng(0)
    axes = np.linalg.qr(rng.standard_normal((400, 40)))[0]
    matrix = (axes * rng.choice([-1, 1], 40) * rng.uniform(1, 9, 40)) @ axes.T
    found, found_axes = leading_eigenvectors(sparse.csr_array(matrix.astype(np.float32)))
    assert len(found) <= DIMENSIONS
    assert np.abs((found_axes * found) @ found_axes.T - matrix).max() < 1e-3
