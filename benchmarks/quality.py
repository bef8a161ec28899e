"""Scores both methods and the peers, and the default method less each feature in turn.

Usage: python -m benchmarks.quality SEMDIS_FOLDER [--masked-model]
"""

import argparse
import zlib
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from wodis import Warehouse, paths
from wodis.blend import fitting
from wodis.engine.session import Session
from wodis.substitution import VECTORS, read_batch

FOLDS = 5
LABELLED = paths.STARTER / "labelled/sentences.tsv", paths.STARTER / "labelled/gold.txt"


def with_intervals(label, row):
    best = f"{row.best:.4f} ({row.best_low:.3f} to {row.best_high:.3f})"
    print(f"| {label} | {best} | {row.oot:.4f} ({row.oot_low:.3f} to {row.oot_high:.3f}) |", flush=True)


class Scorer:
    """Scores answers through `evaluate`, as a user's file would be."""

    def __init__(self, scratch, gold, mapping=None):
        self.file, self.gold, self.mapping = Path(scratch, "answers.txt"), gold, mapping

    def lines(self, answers):
        text = "".join(f"{item} :: {' ; '.join(words)}\n" for item, words in answers if words)
        self.file.write_text(text, encoding="utf-8")
        return Warehouse().evaluate(self.file, self.gold, mapping=self.mapping).iloc[0]

    def scores(self, rows, scores):
        frame = rows.select(["target", "pos", "label", "substitute"]).to_pandas().assign(score=scores)
        ranked = frame.sort_values(["score", "substitute"], ascending=[False, True])
        items = ranked.groupby(["target", "pos", "label"]).substitute
        return self.lines((f"{t}.{pos} {label}", list(words[:10])) for (t, pos, label), words in items)


def weighted(rows, weights):
    return sum(rows[name].to_numpy() * weight for name, weight in weights.items())


def ablation(session, semdis, scratch):
    """Weights start from 0, so that none has seen the target that it scores."""
    labelled = fitting.examples(session, *LABELLED)
    held_out = fitting.examples(session, semdis / "sentences.xml", semdis / "gold.txt")
    folds = np.array([zlib.crc32(target.encode()) % FOLDS for target in labelled["target"].to_pylist()])
    features = [name for name in fitting.current_weights(session) if name != "own_list"]
    for removed in [None, *features]:
        start = {name: 0.0 for name in features if name != removed}
        scores = np.zeros(len(folds))
        for fold in range(FOLDS):
            weights = fitting.learn(labelled.filter(folds != fold), start)
            scores[folds == fold] = weighted(labelled, weights)[folds == fold]
        own = Scorer(scratch, LABELLED[1]).scores(labelled, scores)
        scorer = Scorer(scratch, semdis / "gold.txt", semdis / "mapping.txt")
        other = scorer.scores(held_out, weighted(held_out, fitting.learn(labelled, start)))
        figures = " | ".join(f"{figure:.4f}" for figure in (own.best, own.oot, other.best, other.oot))
        print(f"| {f'`{removed}`' if removed else 'nothing'} | {figures} |", flush=True)


def masked_model(session, semdis, scratch):
    """Its guesses are lemmatised and filtered by part of speech, as a user of it would."""
    from benchmarks.masked_model import MaskedModel

    lemmas = {}
    for form, pos, lemma in session.rows("select form, pos, lemma from forms order by form = lemma"):
        lemmas[form, pos] = lemma
    items, model = list(read_batch(semdis / "sentences.xml")), MaskedModel()
    for shown in (False, True):
        guesses = model.fillers([item.sentence for item in items], show_original=shown)
        answers = (
            (
                f"{item.target}.{item.pos} {item.id}",
                [
                    lemma
                    for word in words
                    if (lemma := lemmas.get((word, item.pos), item.target)) != item.target
                ],
            )
            for item, words in zip(items, guesses, strict=True)
        )
        scorer = Scorer(scratch, semdis / "gold.txt", semdis / "mapping.txt")
        with_intervals("XLM-RoBERTa" + ", shown the sentence first" * shown, scorer.lines(answers))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("semdis", type=Path)
    parser.add_argument("--masked-model", action="store_true", help="needs torch and transformers")
    given = parser.parse_args()
    runs = {"blend": ("sentences.xml", {})}
    runs |= {f"wodis, {name}": ("sentences.xml", {"vectors": name}) for name in VECTORS}
    runs |= {name: (f"answers-{name}.txt", {}) for name in ("dicosyn", "flaubert")}
    for label, (file, options) in runs.items():
        files = given.semdis / file, given.semdis / "gold.txt"
        report = Warehouse().evaluate(*files, mapping=given.semdis / "mapping.txt", **options)
        with_intervals(label, report.iloc[0])
    with TemporaryDirectory() as scratch:
        if given.masked_model:
            masked_model(Session(), given.semdis, scratch)
        print()
        ablation(Session(), given.semdis, scratch)


if __name__ == "__main__":
    main()
