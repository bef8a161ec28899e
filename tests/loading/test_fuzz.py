"""Damaged files are read, or refused with a message. FUZZ_ROUNDS=20000 makes a long run."""

import contextlib
import os
import random

import pytest

from tests.loading import samples
from tests.loading.forms import COMPRESSORS
from tests.loading.test_files import tar, zipped
from tests.loading.test_ordinary_files import NAME, READERS, triples
from tests.loading.test_tables import parquet
from wodis import InputError, WodisError
from wodis.readers.files import Input, gather

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "100"))
PIECES = [
    *(character.encode() for character in "\t\n\r\"',;|<>&#_-.:[]{}()\\ 019²\0\u2028\ufeff\u0301\xa0\u200b"),
    *(
        b"\xff",
        b"\x81",
        b"\xc3",
        b"\n\n",
        b"9" * 5000,
        b"1e999",
        b"\\ud800",
        b"null",
        b"::",
        b"&#0;",
        b"PAR1",
    ),
]
COLUMNS = {"head": ["a_nc"], "relation": ["de"], "dependent": ["b_nc"], "freq": [1]}
SEEDS = {name: (read, text.encode()) for name, (read, text, _) in READERS.items()}
SEEDS |= {name: (triples, pack(samples.TRIPLES.encode())) for name, pack in COMPRESSORS.items()}
SEEDS |= {
    "tar": (triples, tar({"a.tsv": samples.TRIPLES.encode()})[:2048]),
    "zip": (triples, zipped({"a.tsv": samples.TRIPLES.encode()})),
    "Parquet": (triples, parquet(**COLUMNS)),
    "JSON": (triples, b'{"head": "a_nc", "relation": "de", "dependent": "b_nc", "freq": 1}\n' * 2),
}


def damaged(content, choose):
    for _ in range(choose.randint(1, 3)):
        start = choose.randrange(len(content) + 1)
        stop = start + choose.choice([0, 0, 1, 1, 1, 3, 20, 5000])
        moved = content[choose.randrange(len(content) + 1) :][: choose.randrange(40)]
        patch = choose.choice([b"", choose.choice(PIECES), choose.choice(PIECES), choose.randbytes(1), moved])
        content = content[:start] + patch + content[stop:]
    return content


@pytest.mark.parametrize("name", SEEDS)
def test_readers(tmp_path, name):
    (read, content), refused = SEEDS[name], 0
    for seed in range(ROUNDS):
        (path := tmp_path / NAME).write_bytes(damaged(content, random.Random(seed)))
        try:
            with gather([path]) as files:
                for file in files:
                    list(read(Input(file.path, NAME, NAME)))
        except WodisError as error:
            assert NAME in str(error) and len(str(error)) < 600
            refused += 1
    assert refused > 0


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("Parquet", SEEDS["Parquet"][1].replace(b"b_nc", b"\xff_nc"), "not whole"),
        ("zip", SEEDS["zip"][1][:20] + SEEDS["zip"][1][40:], "truncated or damaged"),
        ("gold", b"a.n 1 :: b " + b"9" * 5000, "Give 0 or more"),
        ("WN-LMF", samples.LMF.replace('synset="fr-2', 'synset="' + "9" * 5000).encode(), "no <Synset>"),
    ],
    ids=["invalid text in Parquet", "zip offset before the start", "endless weight", "endless id"],
)
def test_what_long_runs_found(saved, name, content, message):
    with pytest.raises(InputError, match=message) as caught, gather([saved(content)]) as [file]:
        list(SEEDS[name][0](file))
    assert len(caught.value.cause) < 300


@pytest.mark.parametrize(
    ("kind", "content", "table", "words"),
    [
        ("triples", samples.NAMED_TRIPLES, "source_triples", "head, head_pos, relation, dependent"),
        ("conllu", samples.CONLLU, "source_triples", "head, head_pos, relation, dependent"),
        ("wordnet", samples.OMW, "source_synset_words", "synset, lemma, pos"),
        ("wordnet", samples.LMF, "source_synset_words", "synset, lemma, pos"),
        ("thesaurus", samples.MYTHES, "source_thesaurus", "lemma, relation, related"),
    ],
    ids=range(5),
)
def test_loads_store_whole_rows_or_nothing(warehouse, saved, kind, content, table, words):
    for seed in range(ROUNDS // 20):
        with contextlib.suppress(InputError):
            warehouse.load(kind, saved(damaged(content.encode(), random.Random(seed))), replace=True)
        assert all(all(row) for row in warehouse.stored(table, words))
