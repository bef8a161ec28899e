import itertools
import random
from collections import Counter

import pytest

from wodis import Warehouse

PARAGRAPHS = [
    "Le vieux juge regarde la rivière depuis le pont de pierre. Une barque descend le courant sans bruit.",
    "La boulangère vend du pain frais aux enfants du village, et le cœur de l’été réchauffe la grande place.",
    "Un avocat célèbre plaide une affaire difficile devant le tribunal de la ville voisine.",
    "Il s’habille, puis il mange une grosse pomme de terre et une pomme de terre cuite.",
]


@pytest.fixture
def fresh(tmp_path):
    """Makes warehouses with no corpus."""
    numbers = itertools.count()
    return lambda: Warehouse.init(tmp_path / f"w{next(numbers)}", "lexicon", threads=2)


@pytest.fixture
def small_shards(monkeypatch):
    monkeypatch.setattr("wodis.corpus.stretches.LONGEST_STRETCH", 1000)
    monkeypatch.setattr("wodis.corpus.analysis.CHARACTERS_PER_SHARD", 1000)
    monkeypatch.setattr("wodis.corpus.merge.ROWS_PER_MERGE", 100)


def random_lines(count, seed=0):
    choose = random.Random(seed).choice
    nouns = ["chat", "chien", "juge", "village", "jardin", "livre", "bateau", "cheval"]
    verbs, adjectives = ["regarde", "cherche", "dessine", "oublie"], ["noir", "immense", "célèbre"]
    return [
        f"Le {choose(nouns)} {choose(verbs)} un {choose(nouns)} {choose(adjectives)}." for _ in range(count)
    ]


def rows(warehouse, sql, **options):
    return warehouse._session.rows(sql, **options)


def counts(warehouse):
    stored = rows(warehouse, "select * exclude (source) from source_triples")
    found = Counter({row[:5]: row[5] for row in stored})
    assert len(found) == len(stored)
    return found


def analysed(warehouse, passages, sql="select head, head_pos, relation, dependent, dependent_pos from links"):
    """What the analyser gives for these passages, with no shard and no merge."""
    from_list = "select generate_subscripts($1, 1)::bigint as id, unnest($1) as text"
    return warehouse._session.rows(sql, [passages], bind={"passages": from_list})
