"""Each view of the paper's method against the plain-Python reference, on seeded random corpora."""

import json
import random

import pytest

from tests.tables import make_warehouse
from tests.wodis_reference import Reference
from wodis.engine.connection import Resources
from wodis.engine.session import Session
from wodis.storage.change import changing

VECTORS = ["count", "relative", "normalized", "contrastive"]
RELATIONS = ["hypernym", "hypernym", "hyponym", "holo_part", "category_domain", "near_antonym"]


def random_tables(rng):
    words = [
        (f"mot{n % 37}", pos) for n, pos in enumerate(rng.choices(["n", "n", "v", "a", "x", "np"], k=45))
    ]
    words += [("être", "v")]
    triples = [
        (*rng.choice(words), rng.choice(["objet", "de"]), *rng.choice(words), rng.choice([1, 1, 2, 2, 3, 9]))
        for _ in range(260)
    ]
    listed = [*words[:30], ("inconnu", "n"), ("inouï", "n")]
    members, by_pos = [], {}
    for number in range(40):
        pos = rng.choice("nnv")
        synset = f"{number:08}-{pos}"
        by_pos.setdefault(pos, []).append(synset)
        choices = [word for word in listed if word[1] == pos]
        members += [(synset, *word) for word in rng.choices(choices, k=rng.choice([0, 1, 1, 2, 2, 3]))]
    links = [
        (rng.choice(group), rng.choice(RELATIONS), rng.choice(group))
        for group in by_pos.values()
        for _ in group * 2
    ]
    links.append((by_pos["v"][0], "category_domain", by_pos["n"][0]))
    return triples, members, links


def build(folder, triples, members, links, **settings):
    session = make_warehouse(
        folder, source_triples=triples, source_synset_words=members, source_synset_relations=links
    )
    with changing(session) as change:
        change.manifest.settings.update({name: str(value) for name, value in settings.items()})
    return session


@pytest.fixture(scope="module", params=[1, 2, 3])
def case(request, tmp_path_factory):
    tables = random_tables(random.Random(request.param))
    session = build(tmp_path_factory.mktemp("random") / "w", *tables, top_contexts=4, neighbours=3)
    return session, Reference(*tables, stopwords={"être"}, top=4, neighbours=3)


def assert_same(found, expected):
    def key(row):
        return [value for value in row if isinstance(value, str)]

    assert expected
    assert sorted(found, key=key) == [pytest.approx(row, abs=1e-7) for row in sorted(expected, key=key)]


def per_sense(ref):
    return [(target, sense, words) for target in ref.targets for sense, words in ref.senses(target).items()]


EXPECTED = {
    "lemma, pos, freq from vocabulary": lambda ref: [(*word, n) for word, n in ref.freq.items()],
    "* from cooccurrences": lambda ref: [(*w, *c, n) for w, row in ref.pairs.items() for c, n in row.items()],
    "* exclude (freq) from tfidf": lambda ref: [
        (*w, *c, x) for w, row in ref.tfidf.items() for c, x in row.items()
    ],
    "* from synset_words": lambda ref: [(s, *word) for s, words in ref.synsets.items() for word in words],
    "* from synset_spec": lambda ref: [
        (synset, *context, x)
        for synset, words in ref.synsets.items()
        for context, x in ref.spec(words).items()
    ],
    "* from neighbours": lambda ref: [
        (*t, word[0], x, rank) for t in ref.targets for rank, (word, x) in enumerate(ref.neighbours(t), 1)
    ],
    "* from synset_candidates": lambda ref: [
        (*t, s, word[0], role)
        for t in ref.targets
        for s, words in ref.offers(t).items()
        for word, role in words.items()
    ],
    "* from sense_synsets": lambda ref: [
        (*t, sense, s) for t in ref.targets for sense, synsets in ref.merged(t).items() for s in synsets
    ],
    "* from sense_words": lambda ref: [
        (*t, sense, word[0], role, word[1])
        for t, sense, words in per_sense(ref)
        for word, role in words.items()
    ],
    "target, pos, sense, array_to_string(candidates, ' ') from senses": lambda ref: [
        (*t, sense, " ".join(sorted(word[0] for word, role in words.items() if role != "expansion")))
        for t, sense, words in per_sense(ref)
    ],
    "* from sense_spec": lambda ref: [
        (*t, sense, *context, x) for t, sense, words in per_sense(ref) for context, x in ref.sense_spec(words)
    ],
    "* from top_contexts": lambda ref: [
        (*t, sense, *context, x, rank)
        for t, sense, words in per_sense(ref)
        for rank, (context, x) in enumerate(ref.sense_spec(words)[: ref.top], 1)
    ],
    "* from disambiguation_space": lambda ref: [
        (*t, *context) for t in ref.targets for context in ref.space(t)
    ],
    "* from candidates": lambda ref: [
        (*t, word[0], origin, ref.freq[word])
        for t in ref.targets
        for word, origin in ref.candidates(t).items()
    ],
    "* from candidate_vectors": lambda ref: [
        (*t, word[0], *context, *(cell[name] for name in VECTORS))
        for t in ref.targets
        for (word, context), cell in ref.vectors(t).items()
    ],
}


@pytest.mark.parametrize("query", EXPECTED)
def test_view_equals_the_reference_at_one_and_two_threads(case, query):
    session, reference = case
    for threads in (1, 2):
        session.execute(f"set threads = {threads}")
        assert_same(session.rows(f"select {query}"), EXPECTED[query](reference))


def test_random_corpora_reach_every_role(case):
    roles = {role for _, _, words in per_sense(case[1]) for role in words.values()}
    assert roles == {"synonym", "hypernym", "neighbour", "expansion"}


@pytest.mark.parametrize("ready", [False, True], ids=["worked out", "stored"])
@pytest.mark.parametrize("representation", VECTORS)
def test_ranking_equals_the_reference(case, representation, ready):
    session, reference = case
    rng = random.Random(7)
    sentences = [
        (target, rng.choices(reference.targets, k=rng.randrange(9))) for target in reference.targets * 2
    ]
    session.execute("create or replace temp table given (id bigint, lemma text, pos text, is_target boolean)")
    tokens = [
        (number, *word, place == 0)
        for number, (target, words) in enumerate(sentences)
        for place, word in enumerate([target, *words])
    ]
    session.execute(
        "insert into given select unnest($1), unnest($2), unnest($3), unnest($4)",
        [*zip(*tokens, strict=True)],
    )
    bindings = {
        "query_tokens": "select * from given",
        "query_targets": "select *, null as problem from given where is_target",
        "representation": f"select '{representation}' as representation_name",
    } | ({"ready_profiles": "select * from wordnet_profiles"} if ready else {})
    expected = [
        (number, rank, *row)
        for number, (target, words) in enumerate(sentences)
        for rank, row in enumerate(reference.ranking(target, words, representation), 1)
    ]
    found = session.rows("select * from wodis_ranking order by id, rank", bind=bindings)
    assert found == [pytest.approx(row, abs=1e-7) for row in expected]
    assert {row[-1] for row in found} == {True, False}


@pytest.mark.parametrize("threads", [1, 2])
def test_ties_at_the_200th_context_go_by_lemma_then_pos(tmp_path, threads):
    rng = random.Random(5)
    contexts = [(f"c{n:03}", pos) for n in range(150) for pos in "an"]
    rng.shuffle(contexts)
    triples = [("synonyme", "n", "de", *context, 5 if n < 51 else 2) for n, context in enumerate(contexts)]
    members = [("00000001-n", "cible", "n"), ("00000001-n", "synonyme", "n")]
    build(tmp_path / "w", triples, members, [])
    session = Session(tmp_path / "w", Resources(threads=threads))
    found = session.rows("select context, context_pos from top_contexts where target = 'cible' order by rank")
    assert found == sorted(contexts[:51]) + sorted(contexts[51:])[:149]
    assert (
        found
        == [context for context, _ in Reference(triples, members, []).sense_spec([("synonyme", "n")])][:200]
    )


def test_a_word_is_not_its_own_neighbour_even_among_twins(tmp_path):
    triples = [("lire", "v", "objet", twin, "n", 3) for twin in "abcd"]
    session = build(tmp_path / "w", [*triples, ("boire", "v", "objet", "thé", "n", 2)], [], [], neighbours=2)
    found = session.rows("select lemma, string_agg(neighbour, '' order by rank) from neighbours group by all")
    assert dict(found) == {"a": "bc", "b": "ac", "c": "ab", "d": "ab"}


def filters_on(table, plan):
    """The filters of each scan of a table in a plan."""
    if plan["extra_info"].get("Table", "").endswith(table):
        yield str(plan["extra_info"].get("Filters"))
    for child in plan["children"]:
        yield from filters_on(table, child)


@pytest.mark.parametrize("view", ["candidates", "top_contexts", "disambiguation_space", "candidate_vectors"])
@pytest.mark.parametrize("condition", ["= 'avocat'", "in ('avocat', 'maison')"])
def test_a_filter_on_the_target_reaches_the_stored_senses(starter, view, condition):
    """Else the view is worked out for every word, which takes very long."""
    [(_, plan)] = starter.rows(f"explain (format json) select * from {view} where target {condition}")
    found = list(filters_on("wordnet_sense_words", json.loads(plan)[0]))
    assert found
    assert all("avocat" in filters for filters in found)
