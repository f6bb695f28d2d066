"""The distances between two blocks of rows, under any metric."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.spatial.distance import cdist

from clusterval.errors import InputError
from clusterval.indices.points import binary_unit

TILE = 384  # the most rows in a block
# Below this share of the squared norms, a matrix product has cancelled too many digits to trust.
CLOSE = 1e-5


@dataclass(frozen=True)
class Ruler:
    """`between(left(rows), right(other_rows))` is a tile of distances, in multiples of `unit`."""

    left: Callable[[np.ndarray], Any]
    right: Callable[[np.ndarray], Any]
    between: Callable[[Any, Any], np.ndarray]
    unit: float = 1.0


def ruler(points: np.ndarray, metric: str, scored: np.ndarray) -> Ruler:
    """A ruler for these points. Metrics that depend on the data are fitted to the `scored` rows."""
    if metric == "euclidean":
        return _euclidean(points)
    if metric == "precomputed":
        return Ruler(np.asarray, np.asarray, lambda i, j: points[np.ix_(i, j)].astype(float).clip(0))
    options = scipy_options(points, metric, scored)

    def between(i: np.ndarray, j: np.ndarray) -> np.ndarray:
        tile = cdist(points[i], points[j], **options)
        tile[i[:, None] == j] = 0
        undefined = ~np.isfinite(tile) & scored[i, None]
        if undefined.any():
            row, other = np.argwhere(undefined)[0]
            raise InputError("metric_undefined", metric=metric, row=i[row], other=j[other])
        return tile

    return Ruler(np.asarray, np.asarray, between)


def scipy_options(points: np.ndarray, metric: str, scored: Any = slice(None)) -> dict[str, Any]:
    """The metric as SciPy takes it. Left alone, SciPy would fit variances to each block anew."""
    if metric == "seuclidean":
        return {"metric": metric, "V": points[scored].var(axis=0, ddof=1)}
    if metric == "mahalanobis":
        return {"metric": metric, "VI": np.linalg.pinv(np.atleast_2d(np.cov(points[scored].T)))}
    return {"metric": "cityblock" if metric == "manhattan" else metric}


def _euclidean(points: np.ndarray) -> Ruler:
    """|x - y|² = |x|² + |y|² - 2 x·y is one matrix product of [-2x, |x|², 1] with [y, 1, |y|²]."""
    unit = binary_unit(points)
    middle = np.median(points[:: len(points) // 500 + 1] / unit, axis=0)

    def right(rows: np.ndarray) -> tuple[np.ndarray, np.ndarray, float]:
        y = points[rows] / unit - middle
        norms = np.einsum("ij,ij->i", y, y)
        return rows, np.vstack([y.T, np.ones(len(y)), norms]), norms.max()

    def left(rows: np.ndarray) -> tuple[np.ndarray, np.ndarray, float, np.ndarray]:
        _, y, norm = right(rows)
        # One tile's memory serves the whole strip, and stays in the cache.
        return rows, np.column_stack([-2 * y[:-2].T, y[-1], y[-2]]), norm, np.empty(len(rows) * TILE)

    def between(left: Any, right: Any) -> np.ndarray:
        (i, x, x_norm, memory), (j, y, y_norm) = left, right
        squares = np.matmul(x, y, out=memory[: len(i) * len(j)].reshape(len(i), len(j)))
        limit = CLOSE * (x_norm + y_norm)
        if squares.min() < limit:
            close = np.flatnonzero(squares < limit)
            if len(close) * (points.shape[1] + 8) > 2 * squares.size:  # cheaper to redo the whole tile
                return cdist(points[i] / unit, points[j] / unit)
            steps = points[i[close // len(j)]] / unit - points[j[close % len(j)]] / unit
            squares.flat[close] = np.einsum("ij,ij->i", steps, steps)
        return np.sqrt(squares, out=squares)

    return Ruler(left, right, between, unit)
