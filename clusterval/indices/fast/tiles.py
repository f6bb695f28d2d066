"""Add up distances group by group, one cache-sized tile of the distance matrix at a time."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import numpy as np
from scipy.sparse import issparse
from scipy.spatial.distance import cdist
from threadpoolctl import ThreadpoolController

from clusterval.indices.fast.sparse_rows import CLOSE, Points
from clusterval.indices.metrics import EUCLIDEAN, Metric, binary_unit
from clusterval.indices.partition import NOISE

MAX_THREADS = 8  # each holds a strip of sums in memory
thread_pools = cache(ThreadpoolController)  # finding them takes a while
TILE = 384  # the most rows in a block


def tiled_sums(
    points: Points, metric: Metric, groups: np.ndarray, scored: np.ndarray, rows: np.ndarray | None = None
) -> np.ndarray:
    """sums[g, i]: the summed distance from row i (of `rows`, or of all) to the members of group g.

    `groups` has a line for each labeling, which gives every row a group number or NOISE.
    """
    n_groups = groups.max() + 1
    order = np.lexsort(groups[::-1])  # sorted by group, a block of rows touches few groups
    order = order[groups.max(axis=0)[order] != NOISE]
    blocks = _blocks(order)
    strip, unit = strips(points, metric, scored, blocks)
    members = [_membership(groups[:, block]) for block in blocks]

    def full_strip(block: np.ndarray) -> np.ndarray:
        sums = np.zeros((n_groups, len(block)))
        for tile, (present, belongs) in zip(strip(block, 0), members, strict=True):
            sums[present] += belongs @ tile.T
        return sums

    def half_strip(i: int) -> tuple[np.ndarray, np.ndarray]:
        """Tiles from the diagonal on. By symmetry, each serves its columns as well as its rows."""
        sums = np.zeros((n_groups, len(blocks[i])))
        mine = members[i][1].astype(float)
        mirrored = np.empty((len(mine), len(order[(i + 1) * TILE :])))
        for j, tile in enumerate(strip(blocks[i], i), i):
            present, belongs = members[j]
            sums[present] += belongs.astype(float) @ tile.T
            if j > i:
                mirrored[:, (j - i - 1) * TILE : (j - i) * TILE] = mine @ tile
        return sums, mirrored

    if rows is not None:
        return np.hstack(list(_in_threads(full_strip, _blocks(rows)))) * unit

    sorted_sums = np.zeros((n_groups, len(order)))
    # Strips are added in order, so the result does not depend on the threads.
    for i, (sums, mirrored) in enumerate(_in_threads(half_strip, range(len(blocks)))):
        sorted_sums[:, i * TILE : (i + 1) * TILE] += sums
        sorted_sums[members[i][0], (i + 1) * TILE :] += mirrored
    result = np.zeros((n_groups, points.shape[0]))
    sorted_sums *= unit
    result[:, order] = sorted_sums
    return result


def _blocks(rows: np.ndarray) -> list[np.ndarray]:
    return np.split(rows, range(TILE, len(rows), TILE))


def _membership(groups: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The groups present in a block, and which of its rows belong to each."""
    present = np.unique(groups[groups != NOISE])
    return present, (groups == present[:, None, None]).any(axis=1)


def _in_threads(work: Callable, items: Iterable) -> Iterator:
    """Map over our own threads, as many as the user allows BLAS, which meanwhile gets one."""
    blas = thread_pools().select(user_api="blas")
    allowed = min((pool["num_threads"] for pool in blas.info()), default=MAX_THREADS)
    with blas.limit(limits=1), ThreadPoolExecutor(min(allowed, MAX_THREADS)) as threads:
        yield from threads.map(work, items)


def strips(points: Points, metric: Metric, scored: np.ndarray, blocks: list[np.ndarray]) -> tuple[Callable, float]:
    """`strip(rows, first)`, which yields the rows' distances to each block from the `first` on, and their unit.

    For Euclid's, |x - y|² = |x|² + |y|² - 2 x·y is one matrix product of [-2x, |x|², 1] with [y, 1, |y|²].
    """
    if metric is not EUCLIDEAN or issparse(points):
        between = metric.ruler(points, scored)
        return lambda rows, first: (between(rows, block) for block in blocks[first:]), 1
    unit = binary_unit(points)
    middle = np.median(points[:: points.shape[0] // 500 + 1] / unit, axis=0)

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
