"""What all loads share, and the commands."""

import gzip
import hashlib
import json
import os
import subprocess
import sys

import pytest

from tests.conftest import ROOT
from tests.loading import samples
from tests.loading.samples import NAMED_TRIPLES, PAIRS, TRIPLE_ROWS, TRIPLES
from wodis import Warehouse, WodisError
from wodis.storage.manifest import read_manifest


def totals(warehouse):
    return dict(warehouse.rows("select source, sum(freq) from source_triples group by source"))


def test_a_source_keeps_its_name_checksum_and_licence(warehouse, saved):
    warehouse.load(
        "triples", saved(gzip.compress(TRIPLES.encode()), "l'an.tsv.gz"), licence="CC0", credit="Us"
    )
    [source] = read_manifest(warehouse.path).sources
    assert (source.name, source.kind, source.licence, source.credit) == ("l'an", "triples", "CC0", "Us")
    assert [(given.name, given.sha256) for given in source.inputs] == [
        ("l'an.tsv.gz", hashlib.sha256(TRIPLES.encode()).hexdigest())
    ]
    assert totals(warehouse) == {"l'an": 1203}


def test_the_same_file_counts_once_under_any_name(warehouse, saved, caplog):
    warehouse.load("triples", [saved(TRIPLES, "a.tsv"), saved(TRIPLES, "copy.tsv")])
    warehouse.load("triples", saved(gzip.compress(TRIPLES.encode()), "b.gz"), source="other")
    assert totals(warehouse) == {"a": 1203}
    assert "it is in the source a already" in caplog.text


def test_a_named_source_grows_and_a_rerun_can_give_its_licence(warehouse, saved):
    warehouse.load("triples", first := saved(TRIPLES, "a.tsv"), source="mine")
    warehouse.load("triples", first, saved(NAMED_TRIPLES, "b.csv"), source="mine")
    warehouse.load("triples", first, source="mine", licence="CC0")
    assert totals(warehouse) == {"mine": 2406}
    assert list(warehouse.info().licence) == ["CC0"]


def test_an_edited_file_does_not_count_twice(warehouse, saved):
    warehouse.load("triples", file := saved(TRIPLES))
    file.write_text(TRIPLES.replace("1200", "7"), encoding="utf-8")
    with pytest.raises(WodisError, match=r"another version of sample\.txt\. Pass --replace"):
        warehouse.load("triples", file)
    warehouse.load("triples", file, replace=True)
    assert totals(warehouse) == {"sample": 10}


def test_a_default_name_never_takes_over_another_source(warehouse, saved):
    warehouse.load("triples", saved(TRIPLES, "a.tsv"), source="corpus")
    for _ in range(2):
        warehouse.load("triples", saved(NAMED_TRIPLES, "corpus.csv"), replace=True)
    assert totals(warehouse) == {"corpus": 1203, "corpus-2": 1203}


def test_a_failed_replacement_keeps_the_old_source(warehouse, saved):
    warehouse.load("triples", saved(TRIPLES))
    warehouse.refusal("triples", saved("a_nc\tde\tb_nc\t-1\n"), replace=True)
    assert warehouse.stored("source_triples") == TRIPLE_ROWS


def test_unload_removes_one_source_which_can_come_back(warehouse, saved):
    warehouse.load("triples", file := saved(TRIPLES, "a.tsv"))
    warehouse.load("triples", saved(NAMED_TRIPLES, "b.csv"))
    warehouse.unload("a")
    assert totals(warehouse) == {"b": 1203}
    with pytest.raises(WodisError, match=r"no source 'a'\. This warehouse has: b"):
        warehouse.unload("a")
    warehouse.load("triples", file)
    assert totals(warehouse) == {"a": 1203, "b": 1203}


def test_requests_that_cannot_be_met(warehouse, saved):
    warehouse.load("triples", file := saved(TRIPLES))
    for call, message in [
        (lambda: warehouse.load("thesaurus", saved(PAIRS), source="sample"), "holds triples, not thesaurus"),
        (lambda: warehouse.load("triples", file, source="a\nb"), "--source takes a name"),
        (lambda: warehouse.load("triples", []), "at least one file"),
        (lambda: warehouse.load("trees", file), "one of triples, conllu"),
        (lambda: Warehouse().load("triples", file), "starter is read-only"),
    ]:
        with pytest.raises(WodisError, match=message):
            call()


def test_the_commands(cli, warehouse, saved):
    where = ("--warehouse", warehouse.path)
    loaded = cli("load", "triples", "-", "--source", "piped", "--licence", "CC0", *where, stdin=TRIPLES)
    assert (loaded.stdout, loaded.stderr) == ("", "Loaded 1 file into the source piped.\n")
    cli("load", "conllu", saved(samples.CONLLU, "trees.conllu"), "--no-sentences", *where)
    cli("load", "wordnet", saved(samples.WOLF, "net.xml"), *where)
    cli("load", "thesaurus", saved(PAIRS, "list.tsv"), *where)
    refused = cli("load", "triples", bad := saved(TRIPLES + "a_nc\tde\tb_nc\t-1"), *where, fails=True)
    assert refused.stderr.startswith(f"Error: {bad}, line 3: the count -1 is negative.")
    cli("unload", "piped", *where)
    assert list(warehouse.info().source) == ["trees", "net", "list"]
    assert warehouse.stored("source_sentences") == []


def test_the_recipe_rebuilds_a_source_and_leaves_no_other_file(tmp_path, saved):
    for content in (samples.MYTHES, samples.MYTHES.replace("centre", "milieu")):
        recipe = [sys.executable, "warehouse/recipe.py", "thesaurus", "--into", tmp_path / "starter"]
        environment = os.environ | {"PYTHONPATH": str(ROOT)}
        subprocess.run([*recipe, "--mythes", saved(content)], check=True, cwd=ROOT, env=environment)
    manifest = json.loads((tmp_path / "starter" / "manifest.json").read_text())
    assert [(source["name"], source["licence"]) for source in manifest["sources"]] == [
        ("thesaurus", "LGPL-2.1+")
    ]
    assert manifest["retired"] == {}
    assert len([path for path in (tmp_path / "starter").rglob("*") if path.is_file()]) == 2
