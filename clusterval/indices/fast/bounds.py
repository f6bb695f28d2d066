"""Skip the clusters that cannot be a row's neighbour.

A row's mean distance to a cluster is at least its distance to the centroid, and at most its root-mean-square distance.
"""

from collections.abc import Iterator

import numpy as np

from clusterval.indices.fast.shortcuts import squares_to_centroids
from clusterval.indices.fast.tiles import tiled_sums
from clusterval.indices.metrics import EUCLIDEAN, binary_unit
from clusterval.indices.partition import NOISE, Partition

MIN_ROWS_PER_CLUSTER, MAX_CLUSTERS = 200, 50
WORTHWHILE = 0.35  # of all pairs; the plain route visits half of them
SLACK = 1 + 1e-6  # for rounding


def possible_neighbors(points: np.ndarray, partition: Partition) -> np.ndarray | None:
    """For each cluster, the outside rows whose neighbour it could be. None if too few pairs would be spared."""
    if partition.k > MAX_CLUSTERS or len(points) < MIN_ROWS_PER_CLUSTER * partition.k:
        return None
    squares, spreads = map(np.array, zip(*squares_to_centroids(points / binary_unit(points), partition), strict=True))
    outside = partition.codes != np.arange(partition.k)[:, None]
    at_most = np.where(outside, squares + spreads[:, None], np.inf).min(axis=0)
    possible = outside & (squares <= SLACK * at_most) & (partition.codes != NOISE)
    pairs = partition.sizes @ (possible.sum(axis=1) + partition.sizes / 2)
    return possible if pairs < WORTHWHILE * len(points) ** 2 else None


def bounded_sums(points: np.ndarray, partition: Partition, possible: np.ndarray) -> Iterator[np.ndarray]:
    """Each row's summed distance to one cluster after another, and infinity where it cannot matter."""
    for cluster, near in enumerate(possible):
        inside = partition.codes == cluster
        group = np.where(inside, 0, NOISE)[None]
        sums = np.where(inside, tiled_sums(points, EUCLIDEAN, group, inside)[0], np.inf)
        if near.any():
            sums[near] = tiled_sums(points, EUCLIDEAN, group, inside, np.flatnonzero(near))[0]
        yield sums
