"""A strip of the distance matrix, one tile at a time."""

from collections.abc import Callable, Iterator

import numpy as np
from scipy.spatial.distance import cdist

from clusterval.indices.metrics import EUCLIDEAN, Metric, binary_unit

TILE = 384  # the most rows in a block
# Below this share of the squared norms, a matrix product has cancelled too many digits to trust.
CLOSE = 1e-5


def strips(points: np.ndarray, metric: Metric, scored: np.ndarray, blocks: list[np.ndarray]) -> tuple[Callable, float]:
    """`strip(rows, first)`, which yields the rows' distances to each block from the `first` on, and their unit.

    For Euclid's, |x - y|² = |x|² + |y|² - 2 x·y is one matrix product of [-2x, |x|², 1] with [y, 1, |y|²].
    """
    if metric is not EUCLIDEAN:
        between = metric.ruler(points, scored)
        return lambda rows, first: (between(rows, block) for block in blocks[first:]), 1
    unit = binary_unit(points)
    middle = np.median(points[:: len(points) // 500 + 1] / unit, axis=0)

    def extended(rows: np.ndarray) -> tuple[np.ndarray, float]:
        y = points[rows] / unit - middle
        norms = np.einsum("ij,ij->i", y, y)
        return np.vstack([y.T, np.ones(len(y)), norms]), norms.max()

    def strip(i: np.ndarray, first: int) -> Iterator[np.ndarray]:
        x, x_norm = extended(i)
        x = np.column_stack([-2 * x[:-2].T, x[-1], x[-2]])
        memory = np.empty(len(i) * TILE)  # it serves every tile, and stays in the cache
        for j, (y, y_norm) in zip(blocks[first:], ys[first:], strict=True):
            squares = np.matmul(x, y, out=memory[: len(i) * len(j)].reshape(len(i), len(j)))
            limit = CLOSE * (x_norm + y_norm)
            if squares.min() < limit:
                close = np.flatnonzero(squares < limit)
                if len(close) * (points.shape[1] + 8) > 2 * squares.size:  # cheaper to redo the whole tile
                    yield cdist(points[i] / unit, points[j] / unit)
                    continue
                steps = points[i[close // len(j)]] / unit - points[j[close % len(j)]] / unit
                squares.flat[close] = np.einsum("ij,ij->i", steps, steps)
            yield np.sqrt(squares, out=squares)

    ys = [extended(block) for block in blocks]
    return strip, unit
