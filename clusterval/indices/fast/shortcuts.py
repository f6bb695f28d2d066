"""Summed distances to each cluster, where algebra spares us from visiting every pair of rows."""

from collections.abc import Iterator

import numpy as np
from scipy.sparse import csr_array, issparse

from clusterval.indices.fast.centroids import anchored
from clusterval.indices.fast.sparse_rows import Points, squares_to_each
from clusterval.indices.fast.tiles import tiled_sums
from clusterval.indices.metrics import (
    COSINE,
    EUCLIDEAN,
    GOWER,
    MANHATTAN,
    SAME_DIRECTION,
    Metric,
    binary_unit,
    unit_rows,
)
from clusterval.indices.partition import NOISE, Partition

MIN_ROWS_PER_CLUSTER = 200
MAX_CLUSTERS = 50
WORTHWHILE = 0.35  # of all pairs; the plain route visits half of them
SLACK = 1 + 1e-6  # for rounding


def has_shortcut(points: Points, metric: Metric) -> bool:
    return metric in (COSINE, MANHATTAN, GOWER) or (metric is EUCLIDEAN and points.shape[1] == 1)


def shortcut_sums(points: Points, partition: Partition, metric: Metric) -> Iterator[np.ndarray]:
    if metric is COSINE:
        return _cosine_sums(points, partition)
    columns = csr_array(points).toarray() if issparse(points) else points  # if sparse, there is only one
    return _manhattan_sums(columns, partition)


def squares_to_centroids(points: Points, partition: Partition) -> Iterator[tuple[np.ndarray, float]]:
    """For each cluster, every row's squared distance to its centroid, and the mean of its members'.

    Their sum is a row's mean squared distance to the members.
    """
    clusters = partition.members()
    centroids = (_centroid(points[members]) for members in clusters)
    for members, to_centroid in zip(clusters, squares_to_each(points, centroids), strict=True):
        yield to_centroid, to_centroid[members].mean()


def _centroid(cluster: Points) -> np.ndarray:
    anchor, steps = anchored(cluster)
    return anchor + steps.mean(axis=0)


def _cosine_sums(points: Points, partition: Partition) -> Iterator[np.ndarray]:
    """For unit vectors, 1 - cos is half the squared distance, which keeps its digits at small angles."""
    for size, (square, spread) in zip(partition.sizes, squares_to_centroids(unit_rows(points), partition), strict=True):
        square += spread
        square[square < SAME_DIRECTION] = 0
        yield size * square / 2


def _manhattan_sums(points: np.ndarray, partition: Partition) -> Iterator[np.ndarray]:
    """In a sorted column, the members below a value and those above it each add up by a running sum."""
    orders = [np.argsort(column) for column in points.T]
    columns = [column[order] for column, order in zip(points.T, orders, strict=True)]
    for cluster, size in enumerate(partition.sizes):
        inside = partition.codes == cluster
        total = np.zeros(points.shape[0])
        for column, order in zip(columns, orders, strict=True):
            places = np.flatnonzero(inside[order])
            x = column - column[places[size // 2]]  # measured from the median, so no offset eats digits
            running = np.concatenate([[0], np.cumsum(x[places])])
            between = np.diff(places, prepend=0, append=len(x))  # rows with 0, 1, ... members at or below
            x *= np.repeat(np.arange(-size, size + 1, 2.0), between)
            x += np.repeat(running[-1] - 2 * running, between)
            total[order] += x
        yield total


def possible_neighbors(points: Points, partition: Partition) -> np.ndarray | None:
    """For each cluster, the outside rows whose neighbour it could be. None if too few pairs would be spared.

    A row's mean distance to a cluster lies between its distance to the centroid and its root-mean-square distance.
    """
    if partition.k > MAX_CLUSTERS or points.shape[0] < MIN_ROWS_PER_CLUSTER * partition.k:
        return None
    by_cluster = list(squares_to_centroids(points / binary_unit(points), partition))
    squares = np.array([square for square, _ in by_cluster])
    spreads = np.array([spread for _, spread in by_cluster])
    outside = partition.codes != np.arange(partition.k)[:, None]
    at_most = np.where(outside, squares + spreads[:, None], np.inf).min(axis=0)
    possible = outside & (squares <= SLACK * at_most) & (partition.codes != NOISE)
    pairs = partition.sizes @ (possible.sum(axis=1) + partition.sizes / 2)
    return possible if pairs < WORTHWHILE * points.shape[0] ** 2 else None


def bounded_sums(points: Points, partition: Partition, possible: np.ndarray) -> Iterator[np.ndarray]:
    """Each row's summed distance to one cluster after another, and infinity where it cannot matter."""
    for cluster, near in enumerate(possible):
        inside = partition.codes == cluster
        group = np.where(inside, 0, NOISE)[None]
        sums = np.where(inside, tiled_sums(points, EUCLIDEAN, group, inside)[0], np.inf)
        if near.any():
            sums[near] = tiled_sums(points, EUCLIDEAN, group, inside, np.flatnonzero(near))[0]
        yield sums
