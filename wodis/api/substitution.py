"""`substitute`, `evaluate` and `fit`."""

import os
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from wodis.api.base import WarehouseBase
from wodis.errors import WodisError
from wodis.evaluation import evaluation_query
from wodis.paths import PathLike
from wodis.substitution import (
    ANSWERED,
    INNER_COLUMNS,
    Batch,
    Item,
    Method,
    one_sentence,
    read_batch,
    refusal,
    report,
)

if TYPE_CHECKING:
    import pandas as pd


class Substitution(WarehouseBase):
    def substitute(
        self,
        sentences: "str | Iterable[str] | pd.DataFrame | os.PathLike[str]",
        target: str | None = None,
        *,
        pos: str | None = None,
        top: int = 10,
        method: str | None = None,
        vectors: str | None = None,
        explain: bool = False,
    ) -> "pd.DataFrame":
        """Substitutes for the bracketed word of each sentence, or for `target`.

        Takes a sentence, several, a frame with a `sentence` column (and optionally `id`, `target`
        and `pos`), or the `Path` of a file. A lone sentence with no answer raises WodisError. A batch
        goes on, and maps the ids that it could not answer to the reason in `frame.attrs["unanswered"]`.
        """
        import pandas as pd

        chosen = Method.choose(method, vectors, top, explain)
        with self._using() as session:
            if isinstance(sentences, str):
                columns = one_sentence(session, chosen, sentences, target, pos).fetchnumpy()
                lemma, part_of_speech, problem = (columns.pop(name)[0] for name in INNER_COLUMNS)
                if isinstance(problem, str):
                    raise refusal(session, problem, str(lemma), str(part_of_speech))
                return pd.DataFrame(columns, copy=False)
            frames = []
            unanswered: dict[str | int, str] = {}
            for problems in Batch(session, chosen, _items(sentences, target, pos)).parts():
                report(problems)
                unanswered.update(problems)
                frames.append(session.execute(ANSWERED).df())
        frame = pd.concat(frames, ignore_index=True)
        frame.attrs["unanswered"] = unanswered
        return frame

    def evaluate(
        self,
        answers: PathLike,
        gold: PathLike,
        *,
        mapping: PathLike | None = None,
        method: str | None = None,
        vectors: str | None = None,
    ) -> "pd.DataFrame":
        """Best and oot for a file of answers. Given sentences, runs a method and adds the error analysis."""
        with self._using() as session:
            return self._frame(evaluation_query(session, answers, gold, mapping, method, vectors))

    def fit(self, sentences: PathLike, gold: PathLike) -> "pd.DataFrame":
        """Learn the default method's weights from sentences and their gold, and keep them as settings."""
        from wodis.blend.fitting import fit_weights

        with self._using() as session:
            return self._frame(fit_weights(session, sentences, gold))


def _items(
    sentences: "Iterable[str] | pd.DataFrame | os.PathLike[str]", target: str | None, pos: str | None
) -> Iterator[Item]:
    import pandas as pd

    if isinstance(sentences, os.PathLike):
        yield from read_batch(sentences, target, pos)
        return
    if not isinstance(sentences, pd.DataFrame):
        yield from (Item(number, _text(text) or "", target, pos) for number, text in enumerate(sentences, 1))
        return
    table = sentences.rename(columns=lambda name: str(name).strip().lower())
    if "sentence" not in table:
        raise WodisError(f"The frame needs a `sentence` column. It has: {', '.join(table.columns)}.")
    has_numbers = "id" not in table or (
        pd.api.types.is_integer_dtype(table["id"]) and not table["id"].hasnans
    )
    for number, row in enumerate(table.to_dict("records"), 1):
        label = row.get("id", number)
        yield Item(
            int(label) if has_numbers else str(label),
            _text(row["sentence"]) or "",
            _text(row.get("target")) or target,
            _text(row.get("pos")) or pos,
        )


def _text(cell: object) -> str | None:
    """pandas holds an empty cell as NaN."""
    return cell if isinstance(cell, str) else None
