"""Measures inflection: python -m benchmarks.inflection [TREEBANK...] [--size N] [--errors N]

In each treebank, words are bracketed one at a time and replaced in two ways:

- by their own lemma, which should give back the form and the sentence;
- by a probe whose forms all differ, which should take the features that the annotators gave. This also
  tests the words whose own form is ambiguous (`mange`, `rare`, `prix`).

Then the model-labelled rewrites in tests/inflection/ are compared with the product's.
"""

import argparse
import csv
import random
from collections import Counter
from pathlib import Path

from wodis.engine.quoting import values
from wodis.engine.session import Session
from wodis.readers.conllu import parse_sentences, sentence_blocks
from wodis.readers.files import one_file

REWRITES = Path(__file__).resolve().parents[1] / "tests" / "inflection"
PARTS_OF_SPEECH = {"NOUN": "n", "VERB": "v", "ADJ": "a"}
PROBES = {"n": "cheval", "v": "boire", "a": "vert"}
CONJUGATION = {
    ("Ind", "Pres"): "bois bois boit buvons buvez boivent",
    ("Ind", "Imp"): "buvais buvais buvait buvions buviez buvaient",
    ("Ind", "Past"): "bus bus but bûmes bûtes burent",
    ("Ind", "Fut"): "boirai boiras boira boirons boirez boiront",
    ("Cnd", "Pres"): "boirais boirais boirait boirions boiriez boiraient",
    ("Sub", "Pres"): "boive boives boive buvions buviez boivent",
    ("Imp", "Pres"): "- bois - buvons buvez -",
}


def rewrite(session, cases):
    """(inflected, rewritten) for each (sentence, pos, substitute)."""
    types = {"id": "bigint", "sentence": "varchar", "pos": "varchar", "substitute": "varchar"}
    rows = values(types, [(number, *case) for number, case in enumerate(cases)])
    session.execute(f"create or replace temp table cases as {rows}")
    bindings = {
        "requests": "select id, sentence, null::varchar as target, pos from cases",
        "ranking": "select id, 1 as rank, substitute, 0 as score, '' as origin, true as informed from cases",
    }
    found = session.rows("select id, inflected, rewritten from inflected_ranking order by id", bind=bindings)
    assert [row[0] for row in found] == list(range(len(cases)))
    return [row[1:] for row in found]


def labelled_rewrites(file):
    with file.open(encoding="utf-8") as lines:
        return list(csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]


def probe_form(pos, annotation):
    """The probe's form for these Universal Dependencies features, or None if they do not settle it."""
    features = dict(pair.split("=") for pair in annotation.split("|") if "=" in pair)
    gender, number = features.get("Gender"), features.get("Number")
    ending = {"Masc": "", "Fem": "e"}.get(gender), {"Sing": "", "Plur": "s"}.get(number)
    if pos == "n":
        return {"Sing": "cheval", "Plur": "chevaux"}.get(number)
    if features.get("VerbForm") == "Inf":
        return "boire"
    if features.get("VerbForm") == "Part" and features.get("Tense") == "Pres":
        return "buvant"
    if pos == "a" or features.get("VerbForm") == "Part":
        return None if None in ending else ("vert" if pos == "a" else "bu") + "".join(ending)
    row = CONJUGATION.get((features.get("Mood"), features.get("Tense")))
    if row and number and "Person" in features:
        return row.split()[int(features["Person"]) - 1 + 3 * (number == "Plur")]
    return None


def treebank_words(path):
    """(text, word) for each noun, verb and adjective that is written in letters and has a lemma."""
    with one_file(path) as file:
        for line, block in sentence_blocks(file):
            for sentence in parse_sentences(file.name, line, block):
                if "[" not in sentence.text and "]" not in sentence.text:
                    for word in sentence.words:
                        if word.tag in PARTS_OF_SPEECH and word.form.isalpha() and word.lemma != "_":
                            yield sentence.text, word


def treebank_checks(session, path, size):
    """(check, pos, sentence, found, expected) for a sample of the treebank's words."""
    words = list(treebank_words(path))
    words = random.Random(0).sample(words, min(size, len(words)))
    asked = [
        (f"{text[: word.start - 1]}[{word.form}]{text[word.stop :]}", PARTS_OF_SPEECH[word.tag])
        for text, word in words
    ]
    own = rewrite(session, [(*case, word.lemma) for case, (_, word) in zip(asked, words, strict=True)])
    probed = rewrite(session, [(*case, PROBES[case[1]]) for case in asked])
    # The probe takes avoir, so it rightly loses the agreement of a verb that takes être.
    with_etre = session.rows("select lemma from verb_constructions where construction in ('etre', 'either')")
    for (text, word), (sentence, pos), (form, rewritten), (probe, _) in zip(
        words, asked, own, probed, strict=True
    ):
        yield "form", pos, sentence, form, word.form
        yield "sentence", pos, sentence, rewritten, text
        expected = probe_form(pos, word.features)
        if expected and not ((word.lemma,) in with_etre and "VerbForm=Part" in word.features):
            yield "probe", pos, sentence, probe.lower(), expected


def treebank_scores(session, path, size, errors_shown=0):
    """{(check, pos): (right, total)}"""
    wrong, total = Counter(), Counter()
    for check, pos, sentence, found, expected in treebank_checks(session, path, size):
        total[check, pos] += 1
        if found != expected:
            wrong[check, pos] += 1
            if wrong[check, pos] <= errors_shown:
                print(f"  {check}: {sentence} -> {found}")
    return {key: (total[key] - wrong[key], total[key]) for key in sorted(total)}


def measure_rewrites(session, file):
    rows = labelled_rewrites(file)
    found = rewrite(session, [row[:3] for row in rows])
    wrong = [(row[0], text) for row, (_, text) in zip(rows, found, strict=True) if text != row[3]]
    print(file.name, f"{len(rows) - len(wrong)} of {len(rows)} as labelled", sep="\t")
    for sentence, text in wrong:
        print(f"  {sentence} -> {text}")


def main():
    parser = argparse.ArgumentParser(description="Measures inflection.")
    parser.add_argument("treebanks", type=Path, nargs="*", help="CoNLL-U files")
    parser.add_argument("--size", type=int, default=10_000, help="words drawn from each treebank")
    parser.add_argument("--errors", type=int, default=0, help="errors of each kind to print")
    options = parser.parse_args()
    session = Session()
    for path in options.treebanks:
        scores = treebank_scores(session, path, options.size, options.errors)
        for (check, pos), (right, total) in scores.items():
            print(path.name, check, pos, f"{right / total:.1%} of {total}", sep="\t")
    for file in sorted(REWRITES.glob("*.tsv")):
        measure_rewrites(session, file)


if __name__ == "__main__":
    main()
