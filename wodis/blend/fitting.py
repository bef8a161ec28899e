"""Learns the weights of the default method: a softmax over each sentence's candidates."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import numpy.typing as npt
import pyarrow as pa
from scipy import optimize

from wodis.engine.compose import compose
from wodis.engine.quoting import values
from wodis.engine.session import Session
from wodis.engine.settings import find_setting
from wodis.errors import WodisError
from wodis.evaluation import GIVEN_GOLD, distinct_items, fill_given
from wodis.paths import PathLike
from wodis.progress import note
from wodis.readers.semdis import read_gold
from wodis.storage.change import changing
from wodis.substitution import item_rows, read_batch

Vector = npt.NDArray[np.float64]
MOST_SENTENCES = 50_000
# The weights that a fit starts from count for about this many sentences.
PRIOR_SENTENCES = 10


def fit_weights(session: Session, sentences: PathLike, gold: PathLike) -> str:
    """Store new weights, and return a query that sets them beside the old."""
    with changing(session) as change:
        before = current_weights(session)
        # From the defaults, so that fitting again does not count the sentences twice.
        defaults = {name: float(find_setting(f"weight_{name}").default) for name in before}
        after = learn(examples(session, sentences, gold), defaults)
        change.manifest.settings |= {
            f"weight_{name}": str(round(weight, 4)) for name, weight in after.items()
        }
    old = values({"feature": "varchar", "previous": "double"}, list(before.items()))
    return f"select * from blend_weights inner join ({old}) using (feature) order by feature"


def current_weights(session: Session) -> dict[str, float]:
    return dict(session.rows("select feature, weight from blend_weights"))


def examples(session: Session, sentences: PathLike, gold: PathLike) -> pa.Table:
    """The rows of `fit_examples`, sentence by sentence."""
    fill_given(session, "gold", read_gold(Path(gold)))
    items = distinct_items(read_batch(sentences))
    if len(items) > MOST_SENTENCES:
        raise WodisError(f"fit takes at most {MOST_SENTENCES:,} sentences; a few thousand are plenty.")
    session.execute(f"create or replace temp table batch as {item_rows(items)}")
    bindings = GIVEN_GOLD | {"labelled_requests": "select * from batch"}
    rows = session.arrow(compose("select * from fit_examples order by id, entry", bindings))
    useful = len(np.unique(rows["id"].to_numpy()[rows["share"].to_numpy() > 0]))
    if not useful:
        raise WodisError(
            f"No sentence of {sentences} has a candidate that {gold} lists for it. "
            "Check that the two use the same ids, and that the warehouse has a lexicon."
        )
    note(f"{useful:,} of {len(items):,} sentences have a gold substitute among their candidates.")
    return rows


def learn(rows: pa.Table, prior: Mapping[str, float]) -> dict[str, float]:
    """The weights of the features in `prior` under which the gold is likeliest, held near `prior`."""
    features = np.column_stack([rows[name].to_numpy() for name in prior]).astype(np.float64)
    shares = rows["share"].to_numpy()
    _, starts, sentence = np.unique(rows["id"].to_numpy(), return_index=True, return_inverse=True)
    reached = np.add.reduceat(shares, starts)
    # In standard deviations, one penalty suits every feature. One that never varies keeps its weight.
    spread = features.std(axis=0)
    spread[spread < 1e-9] = 1
    scaled, start = (features - features.mean(axis=0)) / spread, np.array(list(prior.values())) * spread

    def loss(weights: Vector) -> tuple[float, Vector]:
        scores = scaled @ weights
        scores -= np.maximum.reduceat(scores, starts)[sentence]
        log_chances = scores - np.log(np.add.reduceat(np.exp(scores), starts))[sentence]
        drift = weights - start
        value = PRIOR_SENTENCES * drift @ drift / 2 - shares @ log_chances
        return value, PRIOR_SENTENCES * drift + scaled.T @ (np.exp(log_chances) * reached[sentence] - shares)

    best = optimize.minimize(loss, start, jac=True, method="L-BFGS-B").x
    return dict(zip(prior, (best / spread).tolist(), strict=True))
