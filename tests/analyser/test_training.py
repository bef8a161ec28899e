"""The recipe, on a language of a dozen words; and the SQL tagger against the weights that it was given."""

import random

import numpy as np
import pytest
from scipy.sparse import csr_array

from tests.analyser.passages import analysed
from tests.tables import make_warehouse
from wodis.tagger import recipe, training
from wodis.tagger.softmax import CLASSES, Model

LEFFF = """le det le ms | la det le fs | la cla cla 3fs | il cln cln 3ms | à prep à _ | a v avoir P3s
porte nc porte fs | porte v porter PS13s | ferme nc ferme fs | ferme v fermer PS13s | ferme adj ferme s
garde nc garde fs | garde v garder PS13s | table nc table fs | voit v voir P3s | vu v voir Kms | voir v voir W
porter v porter W | grande adj grand fs | bien adv bien _ | pomme nc pomme fs | pommes nc pomme fp"""
AMBIGUOUS = "le la il en est a porte ferme pas très bien fait que qui de son mort table grand petit . ,"
TREES = [
    "il/il/PRON porte/porter/VERB la/le/DET table/table/NOUN ././PUNCT",
    "il/il/PRON ferme/fermer/VERB la/le/DET porte/porte/NOUN ././PUNCT",
    "il/il/PRON la/le/PRON voit/voir/VERB bien/bien/ADV à/à/ADP "
    "la/le/DET grande/grand/ADJ ferme/ferme/NOUN ././PUNCT",
]


def conllu(tree):
    words = enumerate((word.split("/") for word in tree.split()), 1)
    return (
        "".join(f"{n}\t{form}\t{lemma}\t{tag}\t_\t_\t{n - 1}\tdep\t_\t_\n" for n, (form, lemma, tag) in words)
        + "\n"
    )


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tagger")
    entries = [entry.split() for entry in LEFFF.replace("\n", "|").split("|")]
    contents = {
        "lefff.mlex": "".join("\t".join(entry) + "\n" for entry in entries),
        "trees.conllu": "".join(map(conllu, TREES * 20)),
        "triples.tsv": "porter_v\tà\tferme_nc\t40\nvoir_v\tobjet\ttable_nc\t3\n",
        "raw.txt": "il garde la porte.\nil voit la garde.\n",
    }
    for name, content in contents.items():
        (folder / name).write_text(content, encoding="utf-8")
    lefff, trees, triples, raw = (folder / name for name in contents)
    session = make_warehouse(folder / "warehouse")
    recipe.add_tagger(session, lefff, [trees], triples, [raw])
    return session


def test_a_word_that_no_tree_has_is_tagged_by_its_context(trained):
    found = analysed(trained, ["il garde la garde."], "select lemma, pos from tokens order by position")
    assert found[1:4] == [("garder", "v"), ("le", "x"), ("garde", "n")]


def test_prepositions_are_counted(trained):
    # 40 triples with `à`, over 40 plus 20 for smoothing: the top step of the second preposition.
    assert trained.rows("select lemma, governs from source_governors") == [("porter", 7 << 3)]


def reference_symbols(session, spellings):
    """The two passes in plain Python, from the stored tables."""
    symbols = session.rows("select symbol, class from symbols order by number")
    classes, numbers = dict(symbols), {symbol: number for number, (symbol, _) in enumerate(symbols)}
    weights = {
        (clue, value): row
        for clue, value, row in session.rows("select clue, value, weights from source_context_weights")
    }
    query = "select spelling, (profile, readings) from source_spellings where spelling in $1"
    lexicon = dict(session.rows(query, [sorted({word for passage in spellings for word in passage})]))
    for passage in spellings:
        profiles = [0, 0, *(lexicon[word][0] for word in passage), 0, 0]
        scores = [
            {
                reading["symbol"]: reading["score"]
                + sum(
                    weights[clue, profiles[at + 2 + by]][classes[reading["symbol"]]]
                    for clue, by in enumerate(training.OFFSETS)
                )
                for reading in lexicon[word][1]
            }
            for at, word in enumerate(passage)
        ]
        has_tie = any(list(own.values()).count(max(own.values())) > 1 for own in scores)
        first = "".join(max(own, key=own.get) for own in scores)
        for own, pairs in zip(scores, training.symbol_pairs(first), strict=True):
            for symbol in own:
                own[symbol] += sum(
                    weights[clue, numbers[a] * 32 + numbers[b]][classes[symbol]] for clue, (a, b) in pairs
                )
        yield None if has_tie else [{s for s in own if own[s] == max(own.values())} for own in scores]


def test_sql_applies_the_weights_as_they_were_trained(starter):
    rng = random.Random(1)
    passages = [rng.choices(AMBIGUOUS.split(), k=rng.randrange(1, 30)) for _ in range(150)]
    found = analysed(
        starter,
        list(map(" ".join, passages)),
        "select list(symbol order by position) from tokens group by id order by id",
    )
    compared = [
        (best, symbols)
        for best, (symbols,) in zip(reference_symbols(starter, passages), found, strict=True)
        if best
    ]
    assert len(compared) > 80
    for best, symbols in compared:
        assert all(symbol in allowed for symbol, allowed in zip(symbols, best, strict=True)), (symbols, best)


def test_softmax_recovers_the_odds():
    """One word with two classes, seen three times to one in a context: the weights give log 3."""
    closed = np.full((1, CLASSES), -np.inf)
    closed[0, :2] = 0
    model = Model(csr_array((CLASSES, 0)), closed, np.zeros(0), np.zeros((1, CLASSES)))
    words, contexts = np.zeros(4, dtype=int), csr_array(np.ones((4, 1)))
    model.fit(words, contexts, np.array([0, 0, 0, 1]), np.ones(4), penalty=1e-6)
    scores = model.scores(words, contexts)
    assert scores[0, 0] - scores[0, 1] == pytest.approx(np.log(3), abs=1e-3)
