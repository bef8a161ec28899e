"""`load triples`."""

import random
from collections import Counter

import pandas as pd
import pytest

from tests.loading.samples import CONLLU, MYTHES, NAMED_TRIPLES, TRIPLE_ROWS, TRIPLES, WOLF


@pytest.mark.parametrize(
    "content",
    [
        TRIPLES,
        NAMED_TRIPLES,
        "Mes triplets, 2024\n\n" + TRIPLES.replace("\t", ";").replace("1200", "1 200"),
        "Tête;Relation;Dépendant;Fréquence\n" + TRIPLES.replace("\t", ";").replace("_nc", ".n"),
        "w\tr\tc\tf\n" + TRIPLES.replace("œ", "oe").replace("_v", "_VERB").replace("objet", "Objet"),
    ],
    ids=["Table 1", "named", "title and semicolons", "French header", "unknown header and other spellings"],
)
def test_layouts(warehouse, saved, content):
    warehouse.load("triples", saved(content))
    assert warehouse.stored("source_triples") == TRIPLE_ROWS


def test_the_triples_view_loads_back_from_parquet(warehouse, saved, tmp_path):
    warehouse.load("triples", saved(TRIPLES))
    warehouse.sql("select * from triples").to_parquet(file := tmp_path / "it's [1]*.parquet")
    warehouse.load("triples", file, source="sample", replace=True)
    assert warehouse.stored("source_triples") == TRIPLE_ROWS
    assert len(pd.read_parquet(file)) == 2


def test_counts_as_people_write_them(warehouse, saved):
    counts = {"1 200": 1200, "1\xa0200\u202f000": 1_200_000, "1'200": 1200, "1,200,000": 1_200_000}
    counts |= {"12.0": 12, "12,00": 12, "1e+05": 100_000, "+7": 7, "007": 7}
    lines = [f"w{number}_nc\tde\tb_nc\t{written}\n" for number, written in enumerate([*counts, "0"])]
    warehouse.load("triples", saved("".join(lines)))
    assert [freq for _, freq in warehouse.stored("source_triples", "head, freq")] == list(counts.values())


def test_words_stay_words(warehouse, saved):
    words = {"null": "null", "nan": "nan", "NA": "NA", '"oui': '"oui', 'a"b': 'a"b', "x'); --": "x'); --"}
    words |= {
        "=1+1": "=1+1",
        "'=2": "=2",
        "_": "_",
        "a__b": "a b",
        "#mot": "#mot",
        "M.": "M.",
        "a\\b": "a\\b",
    }
    warehouse.load("triples", saved("".join(f"{word}_nc\tde\tb_nc\t1\n" for word in words)))
    assert {head for (head,) in warehouse.stored("source_triples", "head")} == set(words.values())


def test_parts_of_speech_and_unknown_tags(warehouse, saved, caplog):
    tags = ["nc", "v", "adj", "adv", "np", "prep", "zzz"]
    warehouse.load("triples", saved("".join(f"w{n}_{tag}\tde\tb_nc\t1\n" for n, tag in enumerate(tags))))
    stored = warehouse.stored("source_triples", "head, head_pos")
    assert [pos for _, pos in stored] == ["n", "v", "a", "r", "np", "x", "x"]
    assert "unknown part of speech, loaded as x: 1, such as 'zzz'" in caplog.text


def test_random_counts_add_up_across_spellings_and_files(warehouse, saved):
    choose, expected, files = random.Random(1), Counter(), ["", ""]
    spellings = {"cœur_nc": "cœur", "coeur_n": "cœur", "l’an_nc": "l'an", "l'an.n": "l'an", "a_b_nc": "a b"}
    for _ in range(300):
        head, dependent = choose.choices(list(spellings), k=2)
        relation, freq = choose.choice(["de", "DE", "et"]), choose.randrange(1, 99)
        files[choose.randrange(2)] += f"{head}\t{relation}\t{dependent}\t{freq}\n"
        expected[spellings[head], "n", relation.lower(), spellings[dependent], "n"] += freq
    warehouse.load("triples", map(saved, files))
    assert warehouse.stored("source_triples") == sorted((*key, freq) for key, freq in expected.items())


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("a_nc\tde\tb_nc\t-3", "the count -3 is negative"),
        ("a_nc\tde\tb_nc\t1.5", "`1.5` is not plainly a whole number"),
        ("a_nc\tde\tb_nc\t1,200", "`1,200` is not plainly a whole number"),
        ("a_nc\tde\tb_nc\tnan", "`nan` is not plainly a whole number"),
        ("a_nc\tde\tb_nc\t" + "9" * 30, "over the limit"),
        ("a_nc\tde\tb_nc", "the count is missing"),
        ("a_nc\tde\tb_nc\t1\t2", "5 cells where 4 are expected"),
        ("a_nc\t\tb_nc\t1", "the relation is missing"),
        ("a_nc\tde\t\t1", "a word is missing"),
        ("a_nc\tde\tb\t1", "`b` has no part of speech"),
        ("a" * 2000 + "_nc\tde\tb_nc\t1", "over 1,000 characters"),
    ],
    ids=range(11),
)
def test_a_bad_line_loads_nothing_even_from_other_files(warehouse, saved, line, cause):
    error = warehouse.refusal("triples", [saved(NAMED_TRIPLES), bad := saved(f"{TRIPLES}\n{line}\n")])
    assert (error.file, error.line) == (str(bad), 4)
    assert cause in error.cause


def test_a_bad_first_line_is_not_taken_for_a_title(warehouse, saved):
    assert warehouse.refusal("triples", saved("a_nc de b_nc 3\n" + TRIPLES)).line == 1


@pytest.mark.parametrize(
    ("content", "advice"),
    [
        (CONLLU, "load conllu"),
        (WOLF, "load wordnet"),
        (MYTHES, "load thesaurus"),
        ("Il était une fois.\n", "Give lines such as"),
        ("head,relation,dependent,freq\n", "a header but no triples"),
    ],
    ids=range(5),
)
def test_a_file_of_the_wrong_kind(warehouse, saved, content, advice):
    assert advice in warehouse.refusal("triples", saved(content)).cause
