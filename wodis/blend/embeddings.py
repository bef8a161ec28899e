"""Factorises `word_associations` into the rows of `word_embeddings`."""

import numpy as np
import numpy.typing as npt
import pyarrow as pa
from scipy import sparse

from wodis.engine.session import Session

Matrix = npt.NDArray[np.float32]
DIMENSIONS = 96
SPARE_DIMENSIONS = 24
POWER_STEPS = 4
NEIGHBOURS = 30
ROWS_AT_ONCE = 1000


def embed(session: Session) -> pa.Table:
    words = session.arrow("select * from embedded_words order by lemma, pos")
    numbers = words["word"].to_numpy()
    cells = session.arrow("select word, context, strength from word_associations")
    row_of = np.zeros(numbers.max(initial=0) + 1, np.int32)
    row_of[numbers] = np.arange(len(numbers))
    places = row_of[cells["word"].to_numpy()], row_of[cells["context"].to_numpy()]
    matrix = sparse.csr_array((cells["strength"].to_numpy(), places), shape=(len(numbers), len(numbers)))
    values, axes = leading_eigenvectors(matrix)

    vectors = np.zeros((len(numbers), DIMENSIONS), np.float32)
    vectors[:, : len(values)] = axes * np.sqrt(np.abs(values))
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-6
    company = vectors.copy()
    company[:, : len(values)] *= np.sign(values)
    nearest = _nearest(vectors, numbers, words["pos"].to_numpy())
    return (
        words.append_column("vector", _arrays(vectors))
        .append_column("company", _arrays(company))
        .append_column("nearest", pa.array(nearest, pa.list_(pa.int32())))
    )


def leading_eigenvectors(matrix: "sparse.csr_array[np.float32]") -> tuple[Matrix, Matrix]:
    """The eigenvalues of largest magnitude and their vectors, by seeded subspace iteration.

    It takes five products with the matrix, where ARPACK would take hundreds.
    """
    size = matrix.shape[0]
    width = min(size, DIMENSIONS + SPARE_DIMENSIONS)
    basis = np.random.default_rng(0).standard_normal((size, width), np.float32)
    for _ in range(POWER_STEPS):
        basis = _orthonormal(matrix @ basis)
    values, rotation = np.linalg.eigh(basis.T @ (matrix @ basis))
    kept = np.argsort(-np.abs(values), kind="stable")[:DIMENSIONS]
    return values[kept], basis @ rotation[:, kept]


def _orthonormal(columns: Matrix) -> Matrix:
    """A basis of the same space. On a tall matrix this is quicker than QR."""
    exact = columns.astype(np.float64)
    squares, rotation = np.linalg.eigh(exact.T @ exact)
    spanned = squares > squares.max(initial=0) * 1e-10
    return np.asarray(exact @ (rotation[:, spanned] / np.sqrt(squares[spanned])), np.float32)


def _nearest(vectors: Matrix, numbers: npt.NDArray[np.int32], parts: npt.NDArray[np.str_]) -> list[list[int]]:
    nearest: list[list[int]] = [[] for _ in numbers]
    for pos in ("n", "v", "a", "r"):
        rows = np.flatnonzero(parts == pos)
        peers, count = vectors[rows], min(NEIGHBOURS + 1, len(rows))
        for start in range(0, len(rows), ROWS_AT_ONCE):
            block = rows[start : start + ROWS_AT_ONCE]
            closest = np.argpartition(vectors[block] @ peers.T, -count)[:, -count:]
            for row, found in zip(block, numbers[rows[closest]].tolist(), strict=True):
                nearest[row] = found
    return nearest


def _arrays(matrix: Matrix) -> pa.Array:
    return pa.FixedSizeListArray.from_arrays(matrix.ravel(), DIMENSIONS)
