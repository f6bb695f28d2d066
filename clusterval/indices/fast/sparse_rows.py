"""Lengths and distances of sparse rows, from their stored values alone.

|x - y|² = |x|² + |y|² - 2 x·y needs only a sparse product. It loses its digits where x and y nearly
coincide, so those few pairs are subtracted directly.
"""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

import numpy as np
from scipy.sparse import csr_array, issparse
from scipy.spatial.distance import cdist

Points: TypeAlias = np.ndarray | csr_array  # len() refuses a sparse array, so count the rows with shape[0]

CLOSE = 1e-5  # below this share of the squared lengths, a product has cancelled too many digits to trust
MAX_VALUES = 1_000_000  # subtracted at once


def with_values(rows: csr_array, values: np.ndarray) -> csr_array:
    """Other values in the same places."""
    return csr_array((values, rows.indices.copy(), rows.indptr.copy()), shape=rows.shape)


def squared_lengths(rows: csr_array) -> np.ndarray:
    return with_values(rows, rows.data**2).sum(axis=1)


def sparse_unit_rows(rows: csr_array) -> csr_array:
    """Each row scaled to length 1."""
    stored = np.diff(rows.indptr)  # how many values each row has
    largest = abs(rows).max(axis=1).toarray()
    shrunk = with_values(rows, rows.data / np.repeat(largest, stored))  # so that squares cannot overflow
    lengths = np.sqrt(squared_lengths(shrunk))
    return with_values(rows, shrunk.data / np.repeat(lengths, stored))


def squares_between(x: csr_array, y: csr_array) -> np.ndarray:
    """The squared distance from each row of x to each row of y."""
    lengths = np.add.outer(squared_lengths(x), squared_lengths(y))
    squares = lengths - 2 * (x @ y.T).toarray()
    i, j = np.nonzero(squares < CLOSE * lengths)
    squares[i, j] = _squares_by_subtraction(x, y, i, j)
    return squares


def squares_to(rows: Points, centre: np.ndarray) -> np.ndarray:
    """Each row's squared distance to one point. The rows may be dense too."""
    return next(squares_to_each(rows, [centre]))


def squares_to_each(rows: Points, centres: Iterable[np.ndarray]) -> Iterator[np.ndarray]:
    """Each row's squared distance to one point after another. The rows may be dense too."""
    if not issparse(rows):
        yield from (cdist([centre], rows, "sqeuclidean")[0] for centre in centres)
        return
    row_lengths = squared_lengths(rows)
    for centre in centres:
        lengths = row_lengths + (centre**2).sum()
        squares = lengths - 2 * (rows @ centre)
        close = np.flatnonzero(squares < CLOSE * lengths)
        if len(close):
            squares[close] = _squares_by_subtraction(rows, csr_array(centre[None]), close, np.zeros_like(close))
        yield squares


def _squares_by_subtraction(x: csr_array, y: csr_array, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    """The squared distance from x[i] to y[j], pair by pair."""
    longest = max(np.diff(x.indptr).max(initial=1), np.diff(y.indptr).max(initial=1))
    at_once = max(1, MAX_VALUES // int(longest))
    squares = np.empty(len(i))
    for start in range(0, len(i), at_once):
        pairs = slice(start, start + at_once)
        squares[pairs] = squared_lengths(x[i[pairs]] - y[j[pairs]])
    return squares
